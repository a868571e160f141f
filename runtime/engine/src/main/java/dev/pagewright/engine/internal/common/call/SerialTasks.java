package dev.pagewright.engine.internal.common.call;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks one at a time and in order, with no lock: a thread that finds a task under way leaves
 * its own to the thread that runs that one. State that only these tasks touch needs no other guard.
 *
 * <p>A servlet container calls us with its locks held, and takes them when we call it. So a lock of
 * ours around a response can deadlock, and this can't.
 */
public final class SerialTasks {
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final AtomicInteger unfinished = new AtomicInteger();
  private volatile @Nullable Thread runner;

  /** Runs the task now, or has it run after the earlier ones. */
  public void run(Runnable task) {
    if (addIsFirst(task)) {
      runAll();
    }
  }

  /** As {@link #run}, but never on the current thread. */
  public void runOn(Executor other, Runnable task) {
    if (addIsFirst(task)) {
      other.execute(this::runAll);
    }
  }

  /** As {@link #run}, and waits a limited time if the task is left to another thread. */
  public void runAndWait(Runnable task, Duration patience) {
    CountDownLatch done = new CountDownLatch(1);
    run(task);
    run(done::countDown);
    try {
      if (!Thread.currentThread().equals(runner)) {
        boolean unused = done.await(patience.toNanos(), TimeUnit.NANOSECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean addIsFirst(Runnable task) {
    tasks.add(task);
    return unfinished.getAndIncrement() == 0;
  }

  private void runAll() {
    // An interrupt is not meant for these tasks, and Tomcat fails the write of a thread with one.
    boolean interrupted = Thread.interrupted();
    do {
      runner = Thread.currentThread();
      try {
        tasks.remove().run();
      } catch (RuntimeException | Error e) {
        Log.incident("sending a reply", e);
      }
      runner = null;
    } while (unfinished.decrementAndGet() > 0);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
