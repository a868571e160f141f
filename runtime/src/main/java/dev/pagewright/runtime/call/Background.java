package dev.pagewright.runtime.call;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The runtime's own threads. All are daemons, and only the timer starts before it is needed. */
public final class Background {
  private static final ExecutorService TASKS = Executors.newCachedThreadPool(threads("task"));
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, threads("timer"));

  static {
    TIMER.setRemoveOnCancelPolicy(true);
    // Setting a timer that is due before all others wakes the timer thread. Behind this idle one,
    // a call's timeout of over 10 seconds, such as the default, never does.
    Future<?> unused = TIMER.scheduleWithFixedDelay(() -> {}, 10, 10, TimeUnit.SECONDS);
  }

  private Background() {}

  public static void run(Runnable task) {
    TASKS.execute(task);
  }

  /** Runs a task after a delay. It may block without holding up other timers. */
  public static Future<?> after(Duration delay, Runnable task) {
    return TIMER.schedule(() -> run(task), delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Runs a task again and again, first after one period. */
  public static Future<?> every(Duration period, Runnable task) {
    long nanos = period.toNanos();
    return TIMER.scheduleWithFixedDelay(() -> run(task), nanos, nanos, TimeUnit.NANOSECONDS);
  }

  /** Returns up to {@code size} threads behind a queue. Idle threads end. */
  public static ExecutorService pool(String name, int size) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            size, size, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), threads(name));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  private static ThreadFactory threads(String name) {
    return new ThreadFactory() {
      private final AtomicInteger count = new AtomicInteger();

      @Override
      public Thread newThread(Runnable task) {
        Thread thread = new Thread(task, "pagewright-" + name + "-" + count.incrementAndGet());
        thread.setDaemon(true);
        return thread;
      }
    };
  }
}
