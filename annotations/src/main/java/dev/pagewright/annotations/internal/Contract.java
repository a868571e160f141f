package dev.pagewright.annotations.internal;

/** What generated code and the runtime expect of each other. */
public final class Contract {
  /**
   * Goes up in each release that changes {@code spi}. As a constant it is compiled into both the
   * processor and the runtime, so each knows its own.
   */
  public static final int VERSION = 3;

  private Contract() {}
}
