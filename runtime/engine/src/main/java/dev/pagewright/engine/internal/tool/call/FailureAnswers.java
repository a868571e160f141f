package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.call.Causes;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.runtime.ToolException;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Words a failure for the caller. What is not meant for the caller goes to the log. */
final class FailureAnswers {
  private FailureAnswers() {}

  /** Returns the error that a failure holds for the caller, if any. */
  static @Nullable ToolException spokenIn(Throwable failure) {
    return Causes.first(ToolException.class, failure).orElse(null);
  }

  /** Logs a failure, and returns the answer that names the incident. */
  static Answer incident(PreparedCall prepared, Throwable failure) {
    String id = Log.incident(prepared.toolName(), failure);
    return Answer.error(
        prepared.toolName()
            + (filledTheHeap(failure) ? outOfMemory(id, prepared.isScan()) : unexplained(id)));
  }

  private static String unexplained(String incident) {
    return " failed on the server (incident "
        + incident
        + "). Try again; if it keeps failing, give this id to the server's operator.";
  }

  private static String outOfMemory(String incident, boolean isScan) {
    return " ran out of memory in the server's "
        + HeapShare.heap()
        + " (incident "
        + incident
        + (isScan ? "). Narrow the filters." : "). Ask for a lower limit.")
        + " The server's operator can raise -Xmx, or have the tool fetch fewer rows at once, with"
        + " batchSize or streamWith.";
  }

  /** The same error also reports a lack of threads, Metaspace or direct memory. */
  private static boolean filledTheHeap(Throwable failure) {
    OutOfMemoryError error = Causes.first(OutOfMemoryError.class, failure).orElse(null);
    return error != null && String.valueOf(error.getMessage()).matches("(Java heap|GC overhead).*");
  }

  static Answer timedOut(Option<Duration> limit, Settings settings) {
    BigDecimal seconds = BigDecimal.valueOf(settings.get(limit).toMillis(), 3).stripTrailingZeros();
    return Answer.error(
        "The call timed out after "
            + seconds.toPlainString()
            + " s ("
            + limit.flag()
            + ") and was stopped. Try narrower filters.");
  }
}
