package dev.pagewright.engine.internal.common.call;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The threads of one server. Each is a daemon, starts when it is needed and ends when it is idle,
 * so a server that is never closed holds up neither the JVM's exit nor its class loader's
 * collection.
 */
public final class ServerThreads implements Executor, AutoCloseable {
  private static final long IDLE_SECONDS = 5;
  private static final Duration LAST_TASKS = Duration.ofSeconds(5);

  private final Set<Thread> made = Collections.newSetFromMap(new WeakHashMap<>());
  private final ThreadPoolExecutor tasks;
  private final ScheduledThreadPoolExecutor timer;
  private final AtomicBoolean ticking = new AtomicBoolean();

  public ServerThreads() {
    // Once closed, a task runs where it is given, as it may be what answers a call; a timer is
    // dropped.
    tasks =
        new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            new Factory("task"),
            new RunInPlace());
    timer =
        new ScheduledThreadPoolExecutor(
            1, new Factory("timer"), new ThreadPoolExecutor.DiscardPolicy());
    timer.setRemoveOnCancelPolicy(true);
    timer.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
    timer.allowCoreThreadTimeOut(true);
  }

  @Override
  public void execute(Runnable task) {
    tasks.execute(task);
  }

  /** Runs a task after a delay. It may block without holding up other timers. */
  public Future<?> after(Duration delay, Runnable task) {
    // A timer that is due before all others wakes the timer's thread. Behind this tick, few do.
    if (!ticking.getAndSet(true)) {
      Future<?> unused = timer.schedule(() -> ticking.set(false), 1, TimeUnit.SECONDS);
    }
    return timer.schedule(() -> execute(task), delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Runs a task again and again, first after one period. */
  public Future<?> every(Duration period, Runnable task) {
    long nanos = period.toNanos();
    return timer.scheduleWithFixedDelay(() -> execute(task), nanos, nanos, TimeUnit.NANOSECONDS);
  }

  /** Returns up to {@code size} threads behind a queue, which the caller shuts down. */
  public ExecutorService pool(String name, int size) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            size, size, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), new Factory(name));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  /** Ends the threads, and waits a few seconds for those that are busy. */
  @Override
  public void close() {
    timer.shutdownNow();
    tasks.shutdown();
    long deadline = System.nanoTime() + LAST_TASKS.toNanos();
    try {
      for (Thread thread : others()) {
        TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private List<Thread> others() {
    synchronized (made) {
      made.remove(Thread.currentThread());
      return new ArrayList<>(made);
    }
  }

  private final class Factory implements ThreadFactory {
    private final String name;
    private int count;

    Factory(String name) {
      this.name = name;
    }

    @Override
    public Thread newThread(Runnable task) {
      synchronized (made) {
        Thread thread = new Thread(task, "pagewright-" + name + "-" + ++count);
        thread.setDaemon(true);
        made.add(thread);
        return thread;
      }
    }
  }

  private static final class RunInPlace implements RejectedExecutionHandler {
    @Override
    public void rejectedExecution(Runnable task, ThreadPoolExecutor closed) {
      task.run();
    }
  }
}
