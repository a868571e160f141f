package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.runtime.ToolException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Runs calls: within their time, through the gate, with every failure made an answer. */
public final class CallRunner {
  private static final String CLOSED = "The server is shutting down.";
  private final Settings settings;
  private final ServerThreads threads;
  private final Set<Run> running = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  public CallRunner(Settings settings, ServerThreads threads) {
    this.settings = settings;
    this.threads = threads;
  }

  /**
   * Runs a call on the current thread, and gives {@code reply} its answer exactly once: from
   * another thread if the call times out or the server closes, so that a query that ignores
   * interrupts does not hold up the error.
   */
  public void run(PreparedCall prepared, Consumer<Answer> reply) {
    Call call = prepared.call();
    Run run = new Run(prepared, reply);
    running.add(run);
    HeapShare.enter(call);
    try {
      if (closed) {
        run.close();
      }
      run.toItsEnd();
    } finally {
      running.remove(run);
      // Only now, since an answer takes its memory for as long as it waits to be sent.
      HeapShare.leave(call);
    }
  }

  /** Runs a call on the current thread, and returns its answer once the work has stopped. */
  public Answer call(PreparedCall prepared) {
    CompletableFuture<Answer> answer = new CompletableFuture<>();
    run(prepared, answer::complete);
    return answer.join();
  }

  /** Stops the running calls, and any later one at its start. */
  public void close() {
    closed = true;
    running.forEach(Run::close);
  }

  private final class Run {
    private final PreparedCall prepared;
    private final Call call;
    private final Consumer<Answer> reply;
    private final Option<Duration> limit;
    private final long started = System.nanoTime();

    Run(PreparedCall prepared, Consumer<Answer> reply) {
      this.prepared = prepared;
      this.call = prepared.call();
      this.reply = reply;
      this.limit = prepared.isScan() ? ToolOptions.SCAN_TIMEOUT : ToolOptions.TIMEOUT;
    }

    void toItsEnd() {
      Duration timeout = settings.get(limit);
      call.begin(prepared.toolName(), timeout);
      Future<?> timer = threads.after(timeout, this::timeOut);
      Answer answer = null;
      Throwable failure = call.refusal();
      try {
        answer =
            failure == null ? Answer.from(prepared.gate().pass(call, call, prepared.work())) : null;
      } catch (Throwable thrown) {
        failure = thrown;
      }
      Call.Stop stop = call.end();
      timer.cancel(false);
      if (stop == Call.Stop.CANCELLED) {
        finish(Answer.error("The call was cancelled."), "cancelled");
      } else if (stop == null && answer != null) {
        finish(answer, answer.isError() ? "error" : "ok");
      } else if (stop == null) {
        fail(requireNonNull(failure));
      }
    }

    private void timeOut() {
      if (call.stop(Call.Stop.TIMED_OUT)) {
        finish(FailureAnswers.timedOut(limit, settings), "timeout");
      }
    }

    void close() {
      if (call.stop(Call.Stop.SERVER_CLOSED)) {
        threads.execute(() -> finish(Answer.error(CLOSED), "refused"));
      }
    }

    private void fail(Throwable failure) {
      ToolException spoken = FailureAnswers.spokenIn(failure);
      if (spoken != null) {
        finish(
            Answer.error(String.valueOf(spoken.getMessage())),
            call.refusal() == null ? "error" : "refused");
      } else if (call.remaining().isZero()) {
        // A query that applied the deadline got there before the timer.
        finish(FailureAnswers.timedOut(limit, settings), "timeout");
      } else {
        finish(FailureAnswers.incident(prepared, failure), "failure");
      }
    }

    private void finish(Answer answer, String outcome) {
      if (prepared.isLogged()) {
        // As JSON, a subject can't break the line. Arguments are never logged.
        Log.info(
            "tool="
                + prepared.toolName()
                + " caller="
                + call.caller().map(caller -> Json.toText(caller.subject())).orElse("-")
                + " rows="
                + answer.rowCount()
                + " ms="
                + Duration.ofNanos(System.nanoTime() - started).toMillis()
                + " outcome="
                + outcome);
      }
      reply.accept(answer);
    }
  }
}
