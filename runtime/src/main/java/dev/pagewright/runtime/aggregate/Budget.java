package dev.pagewright.runtime.aggregate;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.config.Settings;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Counts what one aggregate keeps in memory. Besides the operator's limits it holds all running
 * aggregates to a share of the heap, so that long values or a small heap give an error, not a
 * crash.
 */
final class Budget implements AutoCloseable {
  private static final long HEAP_SHARE = Runtime.getRuntime().maxMemory() / 10 * 6;
  private static final AtomicLong IN_USE = new AtomicLong();

  // Rough sizes in bytes on a 64-bit JVM.
  private static final int GROUP = 160;
  private static final int MEASURE = 112;
  private static final int SET_ENTRY = 48;
  private static final int VALUE = 48;

  private static final String NARROW =
      " Narrow the rows with filters or where, or export them and compute from the file.";

  private final int maxGroups;
  private final int maxDistinct;
  private int groups;
  private int distinct;
  private long bytes;

  Budget(Settings settings) {
    maxGroups = settings.get(Option.MAX_GROUPS);
    maxDistinct = settings.get(Option.MAX_DISTINCT);
  }

  void addGroup(@Nullable Object[] key, int measures) {
    if (++groups > maxGroups) {
      throw new ToolException(
          "There are more than "
              + maxGroups
              + " groups (--max-groups). Group by fewer or coarser fields."
              + NARROW);
    }
    long size = GROUP + (long) measures * MEASURE;
    for (Object part : key) {
      size += sizeOf(part);
    }
    take(size);
  }

  void addDistinct(Object cell) {
    if (++distinct > maxDistinct) {
      throw new ToolException(
          "There are more than "
              + maxDistinct
              + " distinct values to count (--max-distinct)."
              + NARROW);
    }
    take(SET_ENTRY + sizeOf(cell));
  }

  void replace(@Nullable Object before, Object after) {
    long growth = sizeOf(after) - sizeOf(before);
    if (growth != 0) {
      take(growth);
    }
  }

  private static long sizeOf(@Nullable Object cell) {
    return cell == null ? 0 : VALUE + (cell instanceof String text ? 2L * text.length() : 0);
  }

  private void take(long more) {
    bytes += more;
    if (IN_USE.addAndGet(more) > HEAP_SHARE && more > 0) {
      throw new ToolException(
          "The server has no memory for more than "
              + groups
              + " groups and "
              + distinct
              + " distinct values."
              + NARROW);
    }
  }

  @Override
  public void close() {
    IN_USE.addAndGet(-bytes);
  }
}
