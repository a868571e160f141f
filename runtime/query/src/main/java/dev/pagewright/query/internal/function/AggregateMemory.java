package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.runtime.ToolException;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Holds what one aggregate keeps in memory to the operator's limits, and to its share of the heap.
 */
public final class AggregateMemory {
  // Rough sizes in bytes on a 64-bit JVM.
  private static final int GROUP = 160;
  private static final int MEASURE = 112;
  private static final int SET_ENTRY = 48;
  private static final long VALUE = 48;

  private static final String NARROW =
      " Narrow the rows with filters or where, or export them and compute from the file.";

  private final RunContext context;
  private final int maxGroups;
  private final int maxDistinct;
  private int groups;
  private int distinct;
  private long bytes;

  public AggregateMemory(RunContext context, int maxGroups) {
    this.context = context;
    this.maxGroups = maxGroups;
    this.maxDistinct = context.maxDistinct();
  }

  public void addGroup(@Nullable Object[] key, int measures) {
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

  public void addDistinct(Object cell) {
    if (++distinct > maxDistinct) {
      throw new ToolException(
          "There are more than "
              + maxDistinct
              + " distinct values to count or rank (--max-distinct)."
              + NARROW);
    }
    take(SET_ENTRY + sizeOf(cell));
  }

  /** Takes in the room for further cells of a group. */
  public void addPlaces(int cells) {
    take(8L * cells);
  }

  /** Takes in a cell that is computed for a group. */
  public void addCell(@Nullable Object cell) {
    take(sizeOf(cell));
  }

  /** Takes in cells that are kept for a while, with so many further references. */
  public void holdRow(int places, @Nullable Object[] cells) {
    take(sizeOfRow(places, cells));
  }

  public void releaseRow(int places, @Nullable Object[] cells) {
    take(-sizeOfRow(places, cells));
  }

  private static long sizeOfRow(int places, @Nullable Object[] cells) {
    long size = 8L * (places + cells.length);
    for (Object cell : cells) {
      size += sizeOf(cell);
    }
    return size;
  }

  void addChars(int chars) {
    take(2L * chars);
  }

  void replace(@Nullable Object before, Object after) {
    take(sizeOf(after) - sizeOf(before));
  }

  public static long sizeOf(@Nullable Object cell) {
    if (cell instanceof String text) {
      return VALUE + 2L * text.length();
    }
    if (cell instanceof BigDecimal decimal) {
      return VALUE + decimal.precision() / 2;
    }
    if (cell instanceof BigInteger integer) {
      return VALUE + integer.bitLength() / Byte.SIZE;
    }
    return cell == null ? 0 : VALUE;
  }

  private void take(long more) {
    bytes += more;
    if (more > 0 && !context.holdGroups(bytes)) {
      throw new ToolException(
          "Beside the application and its other calls, the server's "
              + context.heap()
              + " has no memory for more than "
              + groups
              + " groups and "
              + distinct
              + " distinct values."
              + NARROW);
    }
  }
}
