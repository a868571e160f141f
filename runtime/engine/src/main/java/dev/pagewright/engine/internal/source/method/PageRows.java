package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.row.Rows;
import org.jspecify.annotations.Nullable;

/** Rows that can say how to go on after those that were fed. */
public interface PageRows<R> extends Rows<R> {
  /** Returns whether more rows follow. It fetches only if nothing else can tell. */
  boolean hasMore() throws Exception;

  /** Returns the position after the last row fed. */
  Position position();

  /** Returns the row after a full page, or null if none is known. It may move the position. */
  default @Nullable R following() throws Exception {
    return null;
  }
}
