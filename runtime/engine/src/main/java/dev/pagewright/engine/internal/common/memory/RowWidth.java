package dev.pagewright.engine.internal.common.memory;

import java.util.concurrent.atomic.AtomicLong;

/** How wide a tool's rows have been, which says how many of them to ask for at once. */
public final class RowWidth {
  /** The most that rows which are fetched together should take. */
  public static final long BATCH_BYTES = Math.max(4 << 20, HeapShare.HEAP / 64);

  /** How many rows to ask for while nothing is known of their width. */
  public static final int FIRST_ROWS = 8;

  private final AtomicLong widest = new AtomicLong();

  /** Takes in a batch without its largest row, so that one such row slows no later call. */
  public void learn(int rows, long bytes, long largest) {
    if (rows > 1) {
      widest.accumulateAndGet((bytes - largest) / (rows - 1) + 1, Math::max);
    }
  }

  public boolean isKnown() {
    return widest.get() > 0;
  }

  /** Returns the bytes of a row in the widest batch so far; 0 if there was none. */
  public long bytes() {
    return widest.get();
  }

  /** Returns how many rows of a width make a batch: at least one, and at most {@code most}. */
  public static int rowsThatFit(long rowBytes, int most) {
    return (int) Math.max(1, Math.min(most, BATCH_BYTES / Math.max(1, rowBytes)));
  }
}
