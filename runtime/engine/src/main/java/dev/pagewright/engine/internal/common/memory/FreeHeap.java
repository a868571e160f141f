package dev.pagewright.engine.internal.common.memory;

import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells how much of the heap is really free. The JVM's own figures count garbage as taken until it
 * is collected, which for old objects may be never.
 */
final class FreeHeap {
  /** Less than half of G1's smallest region, and a quarter of it with the array's header. */
  private static final int BLOCK = (256 << 10) - 64;

  /** Written to, so that the compiler keeps an allocation. */
  @SuppressWarnings("UnusedVariable")
  private static volatile byte @Nullable [] garbage;

  private FreeHeap() {}

  /**
   * Returns how much more than so many bytes is known to be free, or how much is lacking as a
   * negative number. It takes the cheapest way that settles which.
   */
  static long beyond(long bytes) {
    // More garbage than there is room for brings on the collection that was due anyway.
    for (long made = 0; made < bytes && unused() < bytes; made += BLOCK) {
      garbage = new byte[BLOCK];
    }
    garbage = null;
    long spare = unused() - bytes;
    if (spare >= 0) {
      return spare;
    }
    WeakReference<Object> witness = new WeakReference<>(new Object());
    System.gc();
    return witness.refersTo(null) ? unused() - bytes : byTaking(bytes);
  }

  /**
   * For a JVM that ignores {@code System.gc()}, this takes the room in blocks that are held softly.
   * Either the JVM collects enough garbage on the way, or it takes the blocks back, as it must
   * before any thread runs out of memory.
   */
  private static long byTaking(long bytes) {
    List<SoftReference<byte[]>> blocks = new ArrayList<>();
    try {
      while (true) {
        long found = unused() + (long) blocks.size() * BLOCK;
        if (blocks.stream().anyMatch(block -> block.refersTo(null))) {
          return Math.min(-1, unused() - bytes);
        }
        if (found >= bytes) {
          return found - bytes;
        }
        blocks.add(new SoftReference<>(new byte[BLOCK]));
      }
    } finally {
      blocks.forEach(SoftReference::clear);
    }
  }

  private static long unused() {
    Runtime runtime = Runtime.getRuntime();
    return HeapShare.HEAP - runtime.totalMemory() + runtime.freeMemory();
  }
}
