package dev.pagewright.processor.internal.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A {@code @PaginatedTool} method as it was written, before any check.
 *
 * @param isReadWhole false if the method lacks a parameter or a result that has a fault
 * @param row the row as an object; a single value is an object with the one field {@code value}
 * @param columns gives the column of a field of the row
 * @param hasEntityRows whether the rows are entities of JPA
 * @param namedQueries the text of each query that the entity declares, by the method that runs it
 * @param components those of a row that is a record
 * @param counters the methods with the name in {@code countWith}
 * @param streamers the methods with the name in {@code streamWith}
 * @param finders the repository's methods that may read the same data
 * @param methodNames the repository's methods, to suggest for a misspelt sibling
 * @param isOnClassPath takes the qualified name of a class
 */
public record DeclaredTool(
    Attributes attributes,
    List<DeclaredRelation> relations,
    List<Term> terms,
    List<Meaning> meanings,
    Method method,
    boolean isReadWhole,
    ValueType.Declared row,
    Function<FieldPath, Column> columns,
    boolean hasEntityRows,
    Map<String, String> namedQueries,
    List<StoredRow.Component> components,
    List<Method> counters,
    List<Method> streamers,
    Supplier<List<Finder>> finders,
    Set<String> methodNames,
    Predicate<String> isOnClassPath) {

  /** Returns whether each row is a map, and so has the one field {@code value}. */
  public boolean hasMapRows() {
    List<Property> properties = row.properties().get();
    return properties.size() == 1
        && Accessor.SELF.equals(properties.get(0).accessor())
        && properties.get(0).type() instanceof ValueType.MapOf;
  }

  /** Returns whether the method is to be asked for any order but the key's. */
  public boolean asksForOrders() {
    return !attributes.sortable().isEmpty()
        || (!attributes.defaultSort().isEmpty() && method.carriesSort());
  }

  public Origin origin() {
    return method.origin();
  }
}
