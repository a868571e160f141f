package dev.pagewright.sql.internal.statement;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.sql.internal.dialect.Driver;

/**
 * How many rows of one result a driver holds at once. JDBC counts them in rows, so each fetch is
 * sized by the bytes of the one before.
 */
public final class Fetch {
  public static final int MOST_ROWS = 1000;

  /** Rows may widen without warning. So many of 100 KB take a twentieth of the heap. */
  private static final int MOST_UNSIZED_ROWS =
      (int) Math.max(128, Math.min(MOST_ROWS, Runtime.getRuntime().maxMemory() >> 21));

  private static final int GROWTH = 8;

  private final Driver driver;
  private final Call call;
  private final RowWidth width;
  private final long limit;
  private final boolean isWhole;
  private int size;
  private int rows;
  private long bytes;
  private long largest;

  private Fetch(Driver driver, Call call, RowWidth width, long limit, int size, boolean isWhole) {
    this.driver = driver;
    this.call = call;
    this.width = width;
    this.limit = limit;
    this.size = size;
    this.isWhole = isWhole;
  }

  /** For a result that is known to be small, which PostgreSQL can then compute in parallel. */
  public static Fetch whole(Driver driver, Call call) {
    return new Fetch(driver, call, new RowWidth(), Long.MAX_VALUE, Integer.MAX_VALUE, true);
  }

  /** For at most {@code limit} rows whose types keep them narrow, and which need no measuring. */
  public static Fetch narrow(Driver driver, Call call, long limit) {
    return new Fetch(driver, call, new RowWidth(), limit, MOST_ROWS, limit <= MOST_ROWS + 1);
  }

  /** For at most {@code limit} rows of any width, each of which is given to {@link #resize}. */
  public static Fetch measured(Driver driver, Call call, long limit, RowWidth width) {
    int size =
        width.isKnown()
            ? RowWidth.rowsThatFit(width.bytes(), MOST_UNSIZED_ROWS)
            : RowWidth.FIRST_ROWS;
    Fetch fetch = new Fetch(driver, call, width, limit, size, limit <= size + 1);
    fetch.hold(width.bytes());
    return fetch;
  }

  /** Returns whether the result is fetched at once. */
  public boolean isWhole() {
    return isWhole;
  }

  /** Returns how many rows the next fetch should have. */
  public int rows() {
    return size;
  }

  /** Returns {@link #rows} as the driver takes it. */
  public int jdbcSize() {
    return isWhole ? 0 : driver.fetchSize(size);
  }

  /** Takes in a row, and returns whether the result is to be given a new {@link #jdbcSize}. */
  public boolean resize(long rowBytes) {
    rows++;
    bytes += rowBytes;
    largest = Math.max(largest, rowBytes);
    if (isWhole || rows < size) {
      return false;
    }
    long average = bytes / rows;
    end();
    size = RowWidth.rowsThatFit(average, Math.min(MOST_UNSIZED_ROWS, size * GROWTH));
    hold(average);
    return !driver.isSentRows();
  }

  /** Tells later calls how wide the rows of the last fetch were. */
  public void end() {
    width.learn(rows, bytes, largest);
    rows = 0;
    bytes = 0;
    largest = 0;
  }

  private void hold(long rowBytes) {
    long buffered = isWhole || !driver.isSentRows() ? Math.min(size, limit) : 1;
    HeapShare.holdRows(call, HeapShare.Part.FETCH, buffered * rowBytes);
  }

  /** Returns whether no rows are still to be fetched after so many. */
  public boolean isFetchedAfter(long read) {
    return isWhole || read >= limit;
  }

  /** Returns whether the server goes on sending a result that is left after so many rows. */
  public boolean mustBeStoppedAfter(long read) {
    return driver.isSentRows() && !isFetchedAfter(read);
  }
}
