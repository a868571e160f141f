package dev.pagewright.server.internal.stdio;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.runtime.ToolException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The threads for one kind of call, and the calls that wait for them. */
final class CallQueue {
  private static final Duration GRACE = Duration.ofSeconds(1);

  private final ServerThreads threads;
  private final ExecutorService pool;
  private final Duration patience;

  /** Creates a queue where a call waits no longer than {@code patience}: threads can be stuck. */
  CallQueue(String name, int size, Duration patience, ServerThreads threads) {
    this.threads = threads;
    this.pool = threads.pool(name, size);
    this.patience = patience;
  }

  void submit(Call call, Runnable work) {
    AtomicBoolean taken = new AtomicBoolean();
    Future<?> timer =
        threads.after(
            patience,
            () -> {
              if (!taken.getAndSet(true)) {
                call.refuse(
                    new ToolException(
                        "The call timed out while it waited for earlier ones. Wait, then make it again."));
                work.run();
              }
            });
    try {
      pool.execute(
          () -> {
            timer.cancel(false);
            if (!taken.getAndSet(true)) {
              work.run();
            }
          });
    } catch (RejectedExecutionException e) {
      timer.cancel(false);
      throw new ToolException("The server is shutting down.", e);
    }
  }

  /** Takes no more calls, and gives those that were cancelled a moment to clean up. */
  void stop() throws InterruptedException {
    pool.shutdown();
    pool.awaitTermination(GRACE.toNanos(), TimeUnit.NANOSECONDS);
  }
}
