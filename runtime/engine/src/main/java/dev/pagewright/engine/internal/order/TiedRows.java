package dev.pagewright.engine.internal.order;

import static java.util.stream.Collectors.joining;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.plan.Plan;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.method.PageRows;
import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowStep;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.value.Cells;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says when a limit parts rows that the sort finds equal, since the last is then no winner. */
public final class TiedRows<R> extends RowStep<R> implements PageRows<R> {
  private final PageRows<R> page;
  private final List<CellReader<R>> columns;
  private final long limit;
  private final String noun;
  private final Call call;
  private long delivered;
  private @Nullable Object @Nullable [] last;

  /** Where the full page ended, which a look at the next row must not move. */
  private @Nullable Position end;

  private TiedRows(PageRows<R> page, Plan plan, Call call) {
    super(page);
    this.page = page;
    this.columns =
        plan.order().stream()
            .map(term -> page.type().cellReader(page.type().columns().get(term.name())))
            .toList();
    this.limit = plan.window().limit();
    this.noun = plan.aggregation() == null ? "rows" : "groups";
    this.call = call;
  }

  /** Takes in {@code key} the fields that tell rows apart, if any are known to. */
  public static <R> PageRows<R> of(PageRows<R> page, Plan plan, Collection<String> key, Call call) {
    if (plan.order().stream().allMatch(SortArgument.Term::isDefault) || plan.window().isAll()) {
      return page;
    }
    List<String> sorted = plan.order().stream().map(SortArgument.Term::name).toList();
    boolean isUnique = !key.isEmpty() && sorted.containsAll(key);
    return isUnique || !sorted.stream().allMatch(page.type().columns()::has)
        ? page
        : new TiedRows<>(page, plan, call);
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    boolean ended =
        page.feed(
            row -> {
              if (++delivered == limit) {
                last = cellsOf(row);
              }
              return sink.test(row);
            });
    if (last != null && page.hasMore()) {
      end = page.position();
      R next = page.following();
      if (next != null
          && Arrays.equals(last, cellsOf(next), Comparator.nullsLast(Cells::compare))) {
        call.warn(
            "More %s tie with the last one shown on %s, so it is not ahead of them. Raise limit to see them, or add to sort."
                .formatted(noun, columns.stream().map(CellReader::path).collect(joining(", "))));
      }
    }
    return ended;
  }

  private @Nullable Object[] cellsOf(R row) {
    @Nullable Object[] cells = new Object[columns.size()];
    Arrays.setAll(cells, i -> columns.get(i).read(row));
    return cells;
  }

  @Override
  public boolean hasMore() throws Exception {
    return end != null || page.hasMore();
  }

  @Override
  public Position position() {
    return end != null ? end : page.position();
  }
}
