package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows within a window that starts at an offset. It reads one more, to tell whether any follow.
 */
public final class WindowedRows<R> extends RowStep<R> {
  private final long offset;
  private final long limit;
  private long skipped;
  private long delivered;
  private boolean wanted = true;
  private boolean more;
  private @Nullable R following;

  public WindowedRows(Rows<R> input, Plan.Limit step) {
    super(input);
    this.offset = step.offset();
    this.limit = step.count();
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    input.feed(
        row -> {
          if (skipped < offset) {
            skipped++;
          } else if (wanted) {
            delivered++;
            wanted = sink.test(row) && delivered < limit;
          } else {
            more = true;
            following = row;
          }
          return !more;
        });
    return wanted;
  }

  @Override
  public boolean hasMore() {
    // A step that keeps only the rows up to the end of the window still counts the others.
    return more || offset + delivered < total().orElse(0);
  }

  @Override
  public Object bookmark() {
    return offset + delivered;
  }

  @Override
  public @Nullable R following() {
    return following;
  }
}
