package dev.pagewright.runtime.http;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.runtime.call.Background;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** What is under way: the work that shutdown waits for, and the memory that slow readers hold. */
final class Traffic {
  /** Smaller bodies are no more than the buffers of their connection, and are not counted. */
  static final int LARGE_BYTES = 64 << 10;

  private static final long MAX_UNSENT_BYTES = Runtime.getRuntime().maxMemory() / 4;

  private final long maxUnsentBytes;
  private final AtomicInteger active = new AtomicInteger();
  private final CountDownLatch drained = new CountDownLatch(1);

  /** For each reader, oldest first, what waits for it. A key is the way to drop that reader. */
  private final Map<Runnable, Long> unsent = new LinkedHashMap<>();

  private long unsentBytes;

  private volatile boolean draining;

  Traffic() {
    this(MAX_UNSENT_BYTES);
  }

  Traffic(long maxUnsentBytes) {
    this.maxUnsentBytes = maxUnsentBytes;
  }

  void enter() {
    active.incrementAndGet();
  }

  void leave() {
    if (active.decrementAndGet() == 0 && draining) {
      drained.countDown();
    }
  }

  boolean isDraining() {
    return draining;
  }

  /** Returns whether everything ended in time. */
  boolean drain(Duration patience) {
    draining = true;
    try {
      return active.get() == 0 || drained.await(patience.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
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
