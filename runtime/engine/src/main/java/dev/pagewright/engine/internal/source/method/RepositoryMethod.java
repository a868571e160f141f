package dev.pagewright.engine.internal.source.method;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.hiding.MapperView;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.argument.FilterValues;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.spi.Arguments;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.GeneratedTool;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/** One annotated method: what its page, aggregate and export tools read. */
public final class RepositoryMethod<R> {
  private final GeneratedTool<R> generated;
  private final ToolDefinition definition;
  private final RowType<R> type;
  private final PagedMethod<R> method;

  public RepositoryMethod(
      GeneratedTool<R> generated, @Nullable ObjectMapper mapper, List<MapperView.Source> hosts) {
    this.generated = generated;
    this.definition = generated.definition();
    this.type = new RowType<>(generated.rowWriter(), mapper, hosts);
    this.method = new PagedMethod<>(definition, type, generated::key);
  }

  public ToolDefinition definition() {
    return definition;
  }

  public RowType<R> type() {
    return type;
  }

  public @Nullable ClassLoader classLoader() {
    return generated.getClass().getClassLoader();
  }

  /** Returns the rows that one call's filters select. */
  public RowSource<R> source(FilterValues filters, Call call) {
    return new RowSource<>() {
      @Override
      public ReadRequest<R> request(List<SortArgument.Term> order, Window window) throws Exception {
        return RepositoryMethod.this.request(filters, order, window, call);
      }

      @Override
      public @Nullable Key keyOf(R row) {
        return generated.key(row);
      }

      @Override
      public String filters() {
        return filters.describe();
      }
    };
  }

  public ReadRequest<R> request(
      FilterValues filters, List<SortArgument.Term> order, Window window, Call call)
      throws Exception {
    Query<R> query = generated.query(new Bound(filters, endedByKey(order), call));
    return new ReadRequest<>(query, method, call, window, sortOrder(order));
  }

  /** Returns an order that the method can give, with their Java properties. */
  public SortOrder sortOrder(List<SortArgument.Term> order) {
    List<SortOrder.Term> terms = new ArrayList<>();
    for (SortArgument.Term term : order) {
      String property = requireNonNull(definition.propertyToSortBy(term.name()));
      terms.add(new SortOrder.Term(term.name(), property, term.descending()));
    }
    return new SortOrder(terms);
  }

  /** Returns the order that the method gets, which leaves no ties. */
  public SortOrder endedByKey(List<SortArgument.Term> order) {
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

  private record Bound(FilterValues filters, SortOrder sort, ToolContext context)
      implements Arguments {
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
