package dev.pagewright.engine.internal.pipeline;

import dev.pagewright.engine.internal.source.row.RowStep;
import dev.pagewright.engine.internal.source.row.Rows;
import dev.pagewright.runtime.ToolCall;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Counts the rows of a scan, and tells a caller that wants progress. */
final class ReportedRows<R> extends RowStep<R> {
  private static final long PAUSE_NANOS = Duration.ofMillis(200).toNanos();

  private final ToolCall.@Nullable Progress progress;
  private long count;
  private long reported;
  private long reportedAt;

  ReportedRows(Rows<R> input, ToolCall.@Nullable Progress progress) {
    super(input);
    this.progress = progress;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    boolean ended =
        input.feed(
            row -> {
              count++;
              boolean wantsMore = sink.test(row);
              if (progress != null
                  && (reported == 0 || System.nanoTime() - reportedAt >= PAUSE_NANOS)) {
                report(progress);
              }
              return wantsMore;
            });
    if (progress != null && count > reported) {
      report(progress);
    }
    return ended;
  }

  long count() {
    return count;
  }

  private void report(ToolCall.Progress listener) {
    reported = count;
    reportedAt = System.nanoTime();
    listener.report(count, input.total());
  }
}
