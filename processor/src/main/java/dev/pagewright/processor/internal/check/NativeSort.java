package dev.pagewright.processor.internal.check;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.annotations.internal.QueryText.Selected;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Column;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Property;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what to sort a native query by. Spring Data JPA writes each name of a {@code Sort} into the
 * SQL as it is, behind the table's alias unless it is in parentheses or is a column's alias.
 */
final class NativeSort {
  /** Where the naming strategy of Spring Boot puts an underscore. */
  private static final Pattern WORD_BREAK =
      Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu}[\\p{Ll}\\d])");

  private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_$]+");
  private static final Pattern BOUND_VALUE = Pattern.compile("\\?|(?<!:):\\w|#\\{");

  private final DeclaredTool tool;
  private final Method method;
  private final QueryText query;
  private final Origin origin;
  private final Findings findings;

  private NativeSort(DeclaredTool tool, Method method, Findings findings) {
    this.tool = tool;
    this.method = method;
    this.query = new QueryText(method.annotations().query());
    this.origin = tool.origin().or(method.origin());
    this.findings = findings;
  }

  /** Returns the method, whose sort goes by columns if it is a native query that needs them. */
  static Method bind(
      DeclaredTool tool,
      Method method,
      List<FieldPath> sortable,
      List<FieldPath> key,
      Findings findings) {
    if (!method.annotations().isNativeQuery() || !method.carriesSort()) {
      return method;
    }
    Map<String, String> columns = new NativeSort(tool, method, findings).columns(sortable, key);
    if (Stream.concat(sortable.stream(), key.stream())
        .allMatch(field -> field.property().equals(columns.get(field.name())))) {
      return method;
    }
    return method.withParameters(
        method.parameters().stream().map(parameter -> byColumns(parameter, columns)).toList());
  }

  private static Parameter byColumns(Parameter plain, Map<String, String> columns) {
    return plain instanceof Parameter.Plain && plain.role().carriesSort()
        ? new Parameter.SortByColumns(
            plain.name(), plain.type(), plain.role(), columns, plain.origin())
        : plain;
  }

  private Map<String, String> columns(List<FieldPath> sortable, List<FieldPath> key) {
    Map<String, String> columns = new LinkedHashMap<>();
    for (FieldPath field : sortable) {
      String column = sqlFor(field, key.contains(field));
      if (column == null) {
        unknown(Problem.UNKNOWN_COLUMN, field);
      }
      // Leaving it out would give rows in another order than the caller asked for.
      columns.put(field.name(), column == null ? field.property() : column);
    }
    for (FieldPath field : key) {
      String column = sqlFor(field, true);
      if (column != null) {
        columns.put(field.name(), column);
      } else if (!query.hasOrder() && !sortable.contains(field)) {
        unknown(Problem.UNKNOWN_KEY_COLUMN, field);
      }
    }
    return columns;
  }

  private void unknown(Problem problem, FieldPath field) {
    String alias = field.property().replace('.', '_');
    findings.add(problem, origin, method.name(), field.name(), alias);
  }

  private @Nullable String sqlFor(FieldPath field, boolean isKey) {
    String property = field.property();
    Column column = tool.columns().apply(field);
    for (String name : List.of(QueryText.unquoted(column.name()), property)) {
      for (Selected item : query.selected()) {
        if (letters(item.name()).equals(letters(name))) {
          return sqlFor(item, property, isKey);
        }
      }
    }
    if (isNameInQuery(field)) {
      return property;
    }
    if (!PLAIN_NAME.matcher(column.name()).matches()) {
      // Each database has its own quotes, and some take this name without them.
      return QueryText.unquoted(column.name()).equalsIgnoreCase(property) ? property : null;
    }
    String name = physicalName(field, column);
    return name.equalsIgnoreCase(property) ? property : inSelectedTable(name);
  }

  private static @Nullable String sqlFor(Selected item, String property, boolean isKey) {
    if (item.isSortable()) {
      return item.name();
    }
    String expression = item.expression();
    // A key of that name is the main table's, whose rows a join may have multiplied.
    String column = isKey ? expression.substring(expression.lastIndexOf('.') + 1) : expression;
    if (column.equalsIgnoreCase(property)) {
      return property;
    }
    return BOUND_VALUE.matcher(expression).find() ? null : "(" + expression + ")";
  }

  /** Returns whether a subquery or a join gives the field's Java name a meaning. */
  private boolean isNameInQuery(FieldPath field) {
    String property = field.property();
    if (field.steps().size() > 1) {
      return query.joinsAs(field.steps().get(0).javaName());
    }
    // A single word such as id may well be a column of another table.
    return query.hasAlias(property) || (hasWords(property) && query.mentions(property));
  }

  private String inSelectedTable(String column) {
    List<Selected> tables = query.selected().stream().filter(i -> i.name().equals("*")).toList();
    return tables.size() == 1 && tables.get(0).expression().contains(".")
        ? "(" + tables.get(0).expression().replace("*", column) + ")"
        : column;
  }

  /** The naming strategy is set at run time, so the query's own spelling is the best witness. */
  private String physicalName(FieldPath field, Column column) {
    String name = column.name();
    if (!hasWords(name)) {
      return name;
    }
    List<String> witnesses = new ArrayList<>(List.of(name));
    tool.row().properties().get().stream()
        .map(property -> tool.columns().apply(new FieldPath(List.of(property))).name())
        .filter(NativeSort::hasWords)
        .forEach(witnesses::add);
    for (String witness : witnesses) {
      if (query.mentions(snakeCase(witness))) {
        return snakeCase(name);
      } else if (query.mentions(witness)) {
        return name;
      }
    }
    if (tool.row().properties().get().stream().noneMatch(Property::isId)) {
      return name; // No naming strategy binds a projection, which may well be of a view.
    }
    String assumed = column.isSnakeCased().get() ? snakeCase(name) : name;
    findings.add(Problem.ASSUMED_COLUMN, origin, method.name(), assumed, field.name());
    return assumed;
  }

  private static boolean hasWords(String name) {
    return WORD_BREAK.matcher(name).find();
  }

  private static String snakeCase(String name) {
    return WORD_BREAK.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
  }

  private static String letters(String name) {
    return name.replaceAll("[_.]", "").toLowerCase(Locale.ROOT);
  }
}
