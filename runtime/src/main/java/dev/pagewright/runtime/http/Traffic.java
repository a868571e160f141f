package dev.pagewright.runtime.http;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.runtime.call.Background;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** What is under way: the work that shutdown waits for, and the memory that slow readers hold. */
final class Traffic {
  private static final long MAX_UNSENT_BYTES = Runtime.getRuntime().maxMemory() / 4;

  private final long maxUnsentBytes;

  /** For each reader, oldest first, what waits for it. A key is the way to drop that reader. */
  private final Map<Runnable, Long> unsent = new LinkedHashMap<>();

  private long unsentBytes;
  private int active;
  private volatile boolean draining;

  Traffic() {
    this(MAX_UNSENT_BYTES);
  }

  Traffic(long maxUnsentBytes) {
    this.maxUnsentBytes = maxUnsentBytes;
  }

  synchronized void enter() {
    active++;
  }

  synchronized void leave() {
    if (--active == 0) {
      notifyAll();
    }
  }

  boolean isDraining() {
    return draining;
  }

  synchronized void drain(Duration patience) {
    draining = true;
    long deadline = System.nanoTime() + patience.toNanos();
    try {
      while (active > 0 && deadline - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * Counts bytes that wait for a reader. If memory is short, those who kept us longest are dropped.
   */
  synchronized void hold(Runnable drop, long bytes) {
    unsent.merge(drop, bytes, Long::sum);
    unsentBytes += bytes;
    while (unsentBytes > maxUnsentBytes && unsent.size() > 1) {
      Runnable oldest = unsent.keySet().iterator().next();
      release(oldest);
      Background.run(oldest);
    }
  }

  synchronized void release(Runnable drop) {
    unsentBytes -= requireNonNullElse(unsent.remove(drop), 0L);
  }
}
