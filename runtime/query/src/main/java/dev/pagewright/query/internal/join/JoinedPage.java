package dev.pagewright.query.internal.join;

import static java.util.stream.Collectors.toSet;

import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.value.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A page that is read whole, so that only its own related rows need be looked up. */
public final class JoinedPage<R> extends RowStep<R> {
  private final JoinedShape<R> shape;
  private final RunContext context;
  private final List<R> rows = new ArrayList<>();
  private final List<Object> bookmarks = new ArrayList<>();
  private int delivered;
  private boolean hasMore;
  private @Nullable R following;

  public JoinedPage(Rows<R> page, JoinedShape<R> shape, RunContext context) {
    super(page);
    this.shape = shape;
    this.context = context;
  }

  @Override
  public JoinedShape<R> type() {
    return shape;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    ToLongFunction<R> sizes = shape.sizes();
    long[] bytes = {0};
    boolean ended =
        input.feed(
            row -> {
              // Reading other rows may end the batch of these.
              shape.load(row);
              context.holdSorted(bytes[0] += sizes.applyAsLong(row));
              bookmarks.add(input.bookmark());
              return rows.add(row);
            });
    hasMore = input.hasMore();
    if (hasMore) {
      // A source may know a better place to go on, once it has looked ahead.
      bookmarks.set(rows.size() - 1, input.bookmark());
      following = input.following();
      if (following != null) {
        shape.load(following);
      }
    }
    input.close();
    shape.loadRelated(this::keysOf);
    while (delivered < rows.size()) {
      if (!sink.test(rows.get(delivered++))) {
        return false;
      }
    }
    return ended;
  }

  private Set<Object> keysOf(Column column) {
    ColumnReader<R> cells = shape.own().cellReader(column);
    return Stream.concat(rows.stream(), Stream.ofNullable(following))
        .flatMap(row -> Stream.ofNullable(Cells.matchable(cells.read(row))))
        .collect(toSet());
  }

  @Override
  public boolean hasMore() {
    return hasMore || delivered < rows.size();
  }

  @Override
  public @Nullable R following() {
    return delivered < rows.size() ? rows.get(delivered) : following;
  }

  @Override
  public Object bookmark() {
    return bookmarks.get(delivered - 1);
  }
}
