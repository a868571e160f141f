package dev.pagewright.runtime.paging;

import dev.pagewright.runtime.ToolException;

/** A way in which a backend can't give a complete result, worded for model and developer. */
public final class PagingFault extends ToolException {
  private static final long serialVersionUID = 1;

  private static final String ONE_PASS =
      " Try again. If it keeps failing, the tool's developer should order by a unique key, and add streamWith or page by keyset.";
  private static final String TELL =
      " No result can be trusted until the tool's developer fixes this.";

  /** What is wrong with the backend. */
  public enum Kind {
    MOVED,
    FEWER_THAN_TOTAL,
    POSITION_IGNORED,
    SIZE_IGNORED,
    ROWS_UNREACHABLE
  }

  private final Kind kind;

  private PagingFault(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  static PagingFault moved(long row) {
    return new PagingFault(
        Kind.MOVED,
        "The rows shifted at row "
            + row
            + " while they were read: the data changed, its order is unstable, or the offset is ignored."
            + ONE_PASS);
  }

  static PagingFault shortfall(long rows, long promised) {
    return new PagingFault(
        Kind.FEWER_THAN_TOTAL,
        "Only "
            + rows
            + " of the "
            + promised
            + " rows came: the data changed, or the backend stops early. Narrower filters may help."
            + ONE_PASS);
  }

  static PagingFault endsBeforeTotal(long offset, long total) {
    return new PagingFault(
        Kind.FEWER_THAN_TOTAL,
        "The backend has no rows at offset "
            + offset
            + ", though it counts "
            + total
            + ": it stops early, or its total is wrong. Use narrower filters to reach any rows past this point.");
  }

  static PagingFault offsetIgnored() {
    return new PagingFault(
        Kind.POSITION_IGNORED,
        "The tool's method ignores the offset: it returns rows at any position." + TELL);
  }

  static PagingFault sizeIgnored(int size) {
    return new PagingFault(
        Kind.SIZE_IGNORED,
        "The backend returned more than the page size of "
            + size
            + ", so its page numbers can't be turned into offsets. The tool's developer should pass the size on, or page by cursor.");
  }

  static PagingFault sizeCapped(int size, int got) {
    return new PagingFault(
        Kind.ROWS_UNREACHABLE,
        "The backend returned "
            + got
            + " rows for a page of "
            + size
            + " although more follow, so it caps the page size. Pages with a limit of "
            + got
            + " work. The tool's developer should set batchSize = "
            + got
            + ".");
  }

  static PagingFault tokenRepeats() {
    return new PagingFault(
        Kind.POSITION_IGNORED,
        "The backend returned a continuation token that it had already given, so paging would never end."
            + TELL);
  }

  static PagingFault keyIgnored() {
    return new PagingFault(
        Kind.POSITION_IGNORED,
        "The tool's method returned the row that it was to start after. It must return only rows after the key."
            + TELL);
  }

  static PagingFault keyRepeats() {
    return new PagingFault(
        Kind.ROWS_UNREACHABLE,
        "Two rows have the same paging key, so a page break between them would lose one. The key must be unique."
            + TELL);
  }

  static PagingFault keyIsNull() {
    return new PagingFault(
        Kind.ROWS_UNREACHABLE,
        "A row has null in its paging key, so the rows after it can't be found. Sort by fields that are never null.");
  }
}
