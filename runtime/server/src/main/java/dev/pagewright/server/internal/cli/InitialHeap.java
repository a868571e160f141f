package dev.pagewright.server.internal.cli;

/**
 * The JVM starts with a heap sized by the machine and lets garbage fill it, and a client keeps a
 * process for each conversation. After a collection G1 sizes the heap by need, but never below
 * {@code -Xms}.
 */
final class InitialHeap {
  private static final long SMALL_BYTES = 128 << 20;

  /** The pause grows with what the application holds, and the first answer waits for it. */
  private static final long QUICKLY_COLLECTED_BYTES = 32 << 20;

  private InitialHeap() {}

  static void giveBack() {
    Runtime runtime = Runtime.getRuntime();
    long size = runtime.totalMemory();
    if (size > SMALL_BYTES && size - runtime.freeMemory() <= QUICKLY_COLLECTED_BYTES) {
      System.gc();
    }
  }
}
