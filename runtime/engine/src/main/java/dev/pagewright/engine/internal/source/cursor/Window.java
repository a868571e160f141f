package dev.pagewright.engine.internal.source.cursor;

/** The part of a result that is wanted: up to {@code limit} rows from a position on. */
public record Window(Position start, long limit) {
  public static final Window ALL = new Window(Position.START, Long.MAX_VALUE);

  public boolean isAll() {
    return limit == Long.MAX_VALUE;
  }
}
