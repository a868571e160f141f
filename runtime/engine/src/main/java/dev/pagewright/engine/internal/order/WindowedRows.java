package dev.pagewright.engine.internal.order;

import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.PageRows;
import dev.pagewright.engine.internal.source.row.RowStep;
import dev.pagewright.engine.internal.source.row.Rows;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows within a window that starts at an offset. It reads one more, to tell whether any follow.
 */
public final class WindowedRows<R> extends RowStep<R> implements PageRows<R> {
  private final long offset;
  private final long limit;
  private long skipped;
  private long delivered;
  private boolean wanted = true;
  private boolean more;
  private @Nullable R following;

  public WindowedRows(Rows<R> input, Window window) {
    super(input);
    this.offset = ((Position.Offset) window.start()).rows();
    this.limit = window.limit();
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
  public Position position() {
    return new Position.Offset(offset + delivered);
  }

  @Override
  public @Nullable R following() {
    return following;
  }
}
