package dev.pagewright.query.internal.join;

import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.runtime.ToolException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds what one look-up keeps to the call's share of the heap. */
final class RelatedMemory {
  // Rough sizes in bytes on a 64-bit JVM.
  static final int LIST_BYTES = 48;
  static final int ENTRY_BYTES = 44;
  private static final int STEP_BYTES = 32 << 10;

  /** A country or a status comes in row after row, and is then kept once. */
  private static final int MAX_SHARED = 2000;

  private final Hop hop;
  private final RunContext context;
  private final Map<Object, Object> shared = new HashMap<>();
  private long unreported;

  RelatedMemory(Hop hop, RunContext context) {
    this.hop = hop;
    this.context = context;
  }

  /** Returns the cell, or an equal one that is kept already. */
  @Nullable Object keep(@Nullable Object cell) {
    Object known = cell == null ? null : shared.get(cell);
    if (cell == null || known != null) {
      return known;
    }
    if (shared.size() < MAX_SHARED) {
      shared.put(cell, cell);
    }
    take(sizeOf(cell));
    return cell;
  }

  static long sizeOf(Object cell) {
    if (cell instanceof List<?> parts) {
      return LIST_BYTES + parts.stream().mapToLong(RelatedMemory::sizeOf).sum();
    }
    return cell instanceof Long ? 24 : AggregateMemory.sizeOf(cell);
  }

  void take(long bytes) {
    unreported += bytes;
    if (unreported < STEP_BYTES) {
      return;
    }
    if (!context.holdRelated(unreported)) {
      throw new ToolException(
          "Beside the application and its other calls, the server's %s has no memory for the rows of %s that %s leads to. Narrow the rows, name fewer of their fields, or ask %2$s itself."
              .formatted(context.heap(), hop.tool(), hop.name()));
    }
    unreported = 0;
  }
}
