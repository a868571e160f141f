package dev.pagewright.annotations.internal;

/**
 * What holds for a tool that says nothing else, in the annotation, the processor and the runtime.
 */
public final class Defaults {
  /** The page size when the caller gives no {@code limit}. */
  public static final int LIMIT = 20;

  /** The largest {@code limit}. */
  public static final int MAX_LIMIT = 100;

  /** The largest {@code offset}. */
  public static final long MAX_OFFSET = Integer.MAX_VALUE;

  /** The most rows that a method is asked for at once. */
  public static final int BATCH_SIZE = 1000;

  private Defaults() {}
}
