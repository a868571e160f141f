package dev.pagewright.engine.internal.source.method;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.hiding.LoadedRows;
import dev.pagewright.engine.internal.source.hiding.MapperView;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.spi.Arguments;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.GeneratedTool;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.Link;
import dev.pagewright.runtime.spi.Offer;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/** One annotated method: what its page, aggregate and export tools read. */
public final class RepositoryMethod<R> {
  private final GeneratedTool<R> generated;
  private final ToolDefinition definition;
  private final RowType<R> type;
  private final PagedMethod<R> method;
  private final Map<String, Set<String>> toolsByTerm = new HashMap<>();
  private volatile List<Link> relations = List.of();

  public RepositoryMethod(
      GeneratedTool<R> generated, @Nullable ObjectMapper mapper, List<MapperView.Source> hosts) {
    this.generated = generated;
    this.definition = generated.definition(Offer.EVERYTHING);
    this.type =
        new RowType<>(generated.rowWriter(), mapper, hosts, generated::key, generated.linkWriter());
    this.method = new PagedMethod<>(definition, type);
  }

  public ToolDefinition definition() {
    return definition;
  }

  /** Returns the definition as it is worded for a caller who has this much. */
  public ToolDefinition definition(Offer offer) {
    return generated.definition(offer);
  }

  /** Returns the relations that can be followed in this server. */
  public List<Link> relations() {
    return relations;
  }

  /** Comes before the first call. */
  public void relate(List<Link> followed) {
    relations = followed;
  }

  /** Returns whether there were any. Comes before the first call. */
  public boolean dropWithheldAssociations(List<MapperView> mappers) {
    List<Link> kept = new ArrayList<>();
    for (Link relation : relations) {
      if (relation.entity() != null
          && LoadedRows.withholds(type.writer(), relation.name(), mappers)) {
        Log.info(
            "%s has no relation %s, as the application may hide it. A @Relation would declare it."
                .formatted(definition.name(), relation.name()));
      } else {
        kept.add(relation);
      }
    }
    boolean hadAny = kept.size() < relations.size();
    relations = kept;
    return hadAny;
  }

  /** Takes note, at start, of the tools that a term reads. */
  public void noteToolsOf(String term, Set<String> tools) {
    toolsByTerm.put(term, Set.copyOf(tools));
  }

  /**
   * Returns the relations and terms that can't be used by a caller who may read only such tools.
   */
  public Set<String> withheld(Predicate<String> isReadable) {

    Set<String> withheld = new HashSet<>(definition.terms().keySet());
    toolsByTerm.forEach(
        (term, tools) -> {
          if (tools.stream().allMatch(isReadable)) {
            withheld.remove(term);
          }
        });
    for (Link relation : definition.relations()) {
      if (!relations().contains(relation) || !isReadable.test(relation.tool())) {
        withheld.add(relation.name());
      }
    }
    return withheld;
  }

  public RowType<R> type() {
    return type;
  }

  public @Nullable ClassLoader classLoader() {
    return generated.getClass().getClassLoader();
  }

  /** Returns the order without a {@code sort}; none for the method's own. */
  public List<Order> defaultOrder() {
    List<Order> order = new ArrayList<>();
    for (SortOrder.Term term : definition.defaultSort()) {
      order.add(orderBy(term.field(), term.descending()));
    }
    return order;
  }

  /** Returns a term of an order by a field, or by a hidden one that is sortable. */
  public Order orderBy(String field, boolean descending) {
    Columns columns = type.columns();
    return Order.byField(
        columns.has(field) ? columns.get(field) : Column.computed(field, FieldType.COMPOUND),
        descending);
  }

  public ReadRequest<R> request(
      Filters filters, List<Order> order, Window window, Call call, ToolContext context)
      throws Exception {
    Query<R> query = generated.query(new Bound(filters, endedByKey(order), context));
    return new ReadRequest<>(query, method, call, window, sortOrder(order));
  }

  /** Returns an order that the method can give, with their Java properties. */
  public SortOrder sortOrder(List<Order> order) {
    List<SortOrder.Term> terms = new ArrayList<>();
    for (Order term : order) {
      String property = requireNonNull(definition.propertyToSortBy(term.name()));
      terms.add(new SortOrder.Term(term.name(), property, term.descending()));
    }
    return new SortOrder(terms);
  }

  /** Returns the order that the method gets, which leaves no ties. */
  public SortOrder endedByKey(List<Order> order) {
    Map<String, SortOrder.Term> terms = new LinkedHashMap<>();
    for (SortOrder.Term term : sortOrder(order).terms()) {
      terms.put(term.field(), term);
    }
    for (Map.Entry<String, String> key : definition.key().entrySet()) {
      terms.putIfAbsent(key.getKey(), new SortOrder.Term(key.getKey(), key.getValue(), false));
    }
    return new SortOrder(List.copyOf(terms.values()));
  }

  /** Returns what tells a row from others: its {@link Key} if it has one, else its JSON. */
  public Object identify(R row) {
    Key key = generated.key(row);
    return key != null ? key : type.toJson(row);
  }

  private record Bound(Filters filters, SortOrder sort, ToolContext context) implements Arguments {
    @Override
    public <T> T get(Filter<T> filter) {
      return requireNonNull(filters.get(filter), filter.name());
    }

    @Override
    public <T> @Nullable T getOrNull(Filter<T> filter) {
      return filters.get(filter);
    }
  }
}
