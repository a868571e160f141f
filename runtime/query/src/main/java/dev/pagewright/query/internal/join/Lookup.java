package dev.pagewright.query.internal.join;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.plan.Walk;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.ListReader;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one relation leads to, by their keys. Steps first say what they need of them. Then
 * they are read in one pass, before any row that needs them, so that no two results are ever open.
 */
final class Lookup<R> {
  /** Stands for the rows of a key that should have had one. */
  private static final @Nullable Object[] SEVERAL = {};

  private final Related related;
  private final Hop hop;
  private final RunContext context;
  private final List<ColumnReader<R>> from;
  private final Kept kept = new Kept();
  private final Map<Figure, Integer> figures = new LinkedHashMap<>();
  private boolean needsRows;

  /** An array for each key of a hop to one row, and otherwise a list of those. */
  private final Map<Object, Object> rows = new HashMap<>();

  private final Map<Object, @Nullable Object[]> groups = new HashMap<>();

  /** The first parts of the keys that were asked for; null if all rows were read. */
  private @Nullable Set<Object> asked;

  Lookup(Related related, RowShape<R> own, RunContext context) {
    this.related = related;
    this.hop = related.hop();
    this.context = context;
    this.from = hop.from().stream().map(own::cellReader).toList();
  }

  ColumnReader<R> cellReader(Column column) {
    needsRows = true;
    Column theirs = column.beyondHop();
    int place = theirs == null ? -1 : kept.around(theirs).placeOf(new FieldValue(theirs));
    return new ColumnReader<>() {
      @Override
      public @Nullable Object read(R row) {
        @Nullable Object[] found = rowOf(row);
        return found == null ? null : readIn(found);
      }

      @Override
      public @Nullable Object readIn(Object element) {
        return place < 0 ? (Object) true : ((Object[]) element)[place];
      }
    };
  }

  ListReader<R> listReader(Column list) {
    needsRows = true;
    Column theirs = list.beyondHop();
    int place = theirs == null ? -1 : kept.around(theirs).placeOfList(theirs);
    return new ListReader<>() {
      @Override
      public List<?> elements(R row) {
        Object found = place < 0 ? rows.get(keyOf(row)) : rowOf(row);
        return found == null ? List.of() : place < 0 ? (List<?>) found : elementsIn(found);
      }

      @Override
      public List<?> elementsIn(Object element) {
        return (List<?>) ((Object[]) element)[place];
      }
    };
  }

  /** Returns a reader of a test or a figure that needs nothing but the related rows. */
  Evaluator<R> evaluatorOf(Expression closed) {
    Object ofNone = Rebasing.valueOverNothing(closed, context);
    if (hop.list() == null) {
      needsRows = true;
      int place = kept.placeOf(Rebasing.beyond(hop, closed));
      return row -> {
        @Nullable Object[] found = rowOf(row);
        return found == null ? ofNone : found[place];
      };
    }
    int place =
        figures.computeIfAbsent(Rebasing.figureBeyond(hop, closed), unused -> figures.size());
    return row -> {
      @Nullable Object[] found = groups.get(keyOf(row));
      if (found == null) {
        return ofNone;
      }
      return closed instanceof Any
          ? (Object) ((Long) requireNonNull(found[place]) > 0)
          : found[place];
    };
  }

  private @Nullable Object @Nullable [] rowOf(R row) {
    @Nullable Object[] found = (Object[]) rows.get(keyOf(row));
    if (found == SEVERAL) {
      throw new ToolException(
          "The relation %s is to one row, but %s has several for one of these rows. Its developer must relate by a unique key, or make the relation one to a list."
              .formatted(hop.name(), hop.tool()));
    }
    return found;
  }

  private @Nullable Object keyOf(R row) {
    @Nullable Object[] parts = new Object[from.size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = from.get(i).read(row);
    }
    Object key = Cells.matchableKey(parts);
    if (key != null && asked != null && !asked.contains(Cells.matchable(parts[0]))) {
      throw new ToolException(
          "The rows changed while those of " + hop.tool() + " were looked up for them. Try again.");
    }
    return key;
  }

  /** Reads what the steps have asked for. */
  void load(JoinedShape.Keys source) throws Exception {
    asked = related.isInDatabase() ? source.of(hop.from().get(0)) : null;
    if (asked != null && asked.isEmpty()) {
      return;
    }
    RelatedMemory memory = new RelatedMemory(hop, context);
    if (needsRows) {
      related.read(asked, UnaryOperator.identity(), found -> keepRows(found, memory));
    }
    if (!figures.isEmpty()) {
      related.read(asked, this::grouped, found -> keepGroups(found, memory));
    }
  }

  @SuppressWarnings("unchecked") // The lists are those that are made here.
  private <T> void keepRows(Rows<T> found, RelatedMemory memory) throws Exception {
    RowEvaluators<T> evaluators = new RowEvaluators<>(found.type(), context);
    Evaluator<T>[] to = evaluators.all(hop.to().stream().<Expression>map(FieldValue::new).toList());
    Kept.Copier<T> copier = kept.copier(evaluators, memory);
    found.feed(
        row -> {
          @Nullable Object[] parts = new Object[to.length];
          Arrays.setAll(parts, i -> to[i].evaluate(row));
          Object key = Cells.matchableKey(parts);
          if (key == null) {
            return true;
          }
          int before = rows.size();
          if (hop.list() == null) {
            rows.merge(key, copier.copy(row), (one, other) -> SEVERAL);
          } else {
            ((List<Object>) rows.computeIfAbsent(key, unused -> new ArrayList<>(1)))
                .add(copier.copy(row));
          }
          long entry =
              RelatedMemory.ENTRY_BYTES
                  + RelatedMemory.sizeOf(key)
                  + (hop.list() == null ? 0 : RelatedMemory.LIST_BYTES);
          memory.take(rows.size() > before ? entry : Integer.BYTES);
          return true;
        });
  }

  private Plan grouped(Plan input) {
    List<Plan.Computed> keys =
        hop.to().stream()
            .map(to -> new Plan.Computed(Column.groupKey(to.path(), to.type()), new FieldValue(to)))
            .toList();
    List<Plan.Computed> measures =
        figures.keySet().stream()
            .map(
                figure ->
                    new Plan.Computed(
                        Column.computed(figure.function().name(), figure.type()), figure))
            .toList();
    return new Plan.Aggregate(input, keys, measures, Walk.plan(keys, measures, lists -> null));
  }

  private <T> void keepGroups(Rows<T> found, RelatedMemory memory) throws Exception {
    int keys = hop.to().size();
    found.feed(
        group -> {
          @Nullable Object[] cells = (Object[]) group;
          Object key = Cells.matchableKey(Arrays.copyOf(cells, keys));
          if (key != null) {
            @Nullable Object[] values = new Object[figures.size()];
            Arrays.setAll(values, i -> memory.keep(cells[keys + 1 + i]));
            groups.put(key, values);
            memory.take(2L * RelatedMemory.ENTRY_BYTES + RelatedMemory.sizeOf(key));
          }
          return true;
        });
  }
}
