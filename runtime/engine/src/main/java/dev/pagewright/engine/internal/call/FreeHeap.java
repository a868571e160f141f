package dev.pagewright.engine.internal.call;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells how much of the heap is really free. The JVM's own figures count garbage as taken until it
 * is collected, which for old objects may be never.
 */
final class FreeHeap {
  /** Less than half of G1's smallest region, and a quarter of it with the array's header. */
  private static final int BLOCK = (256 << 10) - 64;

  private FreeHeap() {}

  /**
   * Where the figures leave doubt, this takes the room in blocks that are held softly. Either the
   * JVM collects enough garbage on the way, or it takes the blocks back, as it must before any
   * thread runs out of memory.
   */
  static boolean isAtLeast(long bytes) {
    List<SoftReference<byte[]>> blocks = new ArrayList<>();
    try {
      while (true) {
        long found = unused() + (long) blocks.size() * BLOCK;
        if (blocks.stream().anyMatch(block -> block.refersTo(null))) {
          return false;
        }
        if (found >= bytes) {
          return true;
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
