package dev.pagewright.engine.internal.source.method;

import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.ToolDefinition;
import org.jspecify.annotations.Nullable;

/** A way in which a backend can't give a complete result, worded for model and developer. */
public final class PagingException extends ToolException {
  private static final long serialVersionUID = 1;

  private static final String ONE_PASS =
      " Try again. If it keeps failing, the tool's developer should order by a unique key, and add streamWith or page by keyset.";
  private static final String TELL =
      " No result can be trusted until the tool's developer fixes this.";

  private static final String NEVER_NULL =
      " Sort by fields that are never null; the tool's developer could also page by offset.";
  private static final String NAME_A_KEY =
      " The tool's developer should name fields that are unique together and never null, as in key = {\"order_id\", \"line_no\"}. Aggregates and exports need no such key.";
  private static final String JOIN =
      "a join to a collection gives a row once for each match. The tool's developer should then use DISTINCT or EXISTS";

  /** What is wrong with the backend. */
  public enum Kind {
    MOVED,
    ROW_REPEATS,
    SORT_IGNORED,
    WRONG_TOTAL,
    POSITION_IGNORED,
    SIZE_IGNORED,
    ROWS_UNREACHABLE
  }

  private final Kind kind;

  private PagingException(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  /** Takes the mark of the row that was looked for, if there is one. */
  static PagingException moved(long row, RowIdentity.@Nullable Mark mark) {
    boolean byFields = mark != null && mark.fields() != null;
    return new PagingException(
        Kind.MOVED,
        "The rows shifted at row "
            + row
            + " while they were read: the data changed, or its order is unstable."
            + ONE_PASS
            + (byFields
                ? " These rows have no unique key, so a field that differs on each read looks the same: name one with key."
                : ""));
  }

  static PagingException rowRepeats() {
    return new PagingException(
        Kind.ROW_REPEATS,
        "A row came twice. Either "
            + JOIN
            + ", or name a key that is unique. Or the data changed, or its order is unstable."
            + ONE_PASS);
  }

  static PagingException sameKey(ToolDefinition tool) {
    return new PagingException(
        Kind.ROW_REPEATS,
        "Two rows have the same key ("
            + String.join(", ", tool.key().keySet())
            + (tool.hasEntityRows()
                ? "), and JPA gives the first in place of the second. If the entity is on a view, the tool's developer should give it an @Id that is unique, such as one of several columns. Else "
                    + JOIN
                    + ", or name a key that is unique."
                : "), so pages could repeat one and lose the other. A join to several rows does that."
                    + NAME_A_KEY));
  }

  static PagingException nullInKey(ToolDefinition tool) {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "A row has null in its key ("
            + String.join(", ", tool.key().keySet())
            + "), so pages could repeat or lose such rows."
            + NAME_A_KEY);
  }

  /** Returns the fault of a method or a query that gives null for a row. */
  public static PagingException nullRow() {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "The tool's method returned a null row. JPA gives one where an entity's key is null, as it can be in a view. The tool's developer should then give it an @Id that is never null.");
  }

  static PagingException rowsLost() {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "The tool's method returns fewer rows than its query pages over, so its pages repeat or lose rows. Either "
            + JOIN
            + ", since JPA merges them. Or the method drops rows after its query, and that condition must move into the query.");
  }

  static PagingException sortIgnored(SortOrder sort) {
    return new PagingException(
        Kind.SORT_IGNORED,
        "The rows do not come in the order "
            + sort.toSql()
            + ". Unless the data changed meanwhile, the query has a fixed order (OrderBy in its name, or ORDER BY) or ignores the sort, and the tool's developer should remove that order, or take the field out of sortable and defaultSort. The server then sorts by it.");
  }

  static PagingException wrongFirstPage(int first) {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "The backend's pages start one "
            + (first == 0 ? "earlier" : "later")
            + " than the tool's. It most likely needs @PageNumber(first = "
            + first
            + ")."
            + TELL);
  }

  static PagingException firstPageEmpty(long total) {
    return new PagingException(
        Kind.WRONG_TOTAL,
        "The backend's first page is empty, though it counts "
            + total
            + " rows. Unless the data changed meanwhile, its total is wrong, or its first page is not the one in @PageNumber(first = ...).");
  }

  static PagingException shortfall(long rows, long promised) {
    return new PagingException(
        Kind.WRONG_TOTAL,
        "Only "
            + rows
            + " of the "
            + promised
            + " rows came: the data changed, or the backend stops early. Narrower filters may help."
            + ONE_PASS);
  }

  static PagingException surplus(long rows, long promised) {
    return new PagingException(
        Kind.WRONG_TOTAL,
        rows
            + " rows came, though the tool counts "
            + promised
            + ". Unless the data changed meanwhile, either "
            + JOIN
            + ". Or its count has another query than its rows, or is an estimate, and must be mended or left out.");
  }

  static PagingException rowsAfterEmptyBatch() {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "The tool's method gave no rows for one batch, and some for a later one. Unless the data changed meanwhile, it drops rows after its query, and the tool's developer must move that condition into the query.");
  }

  static PagingException endsBeforeTotal(long offset, long total) {
    return new PagingException(
        Kind.WRONG_TOTAL,
        "The backend has no rows at offset "
            + offset
            + ", though it counts "
            + total
            + ": it stops early, or its total is wrong. Use narrower filters to reach any rows past this point.");
  }

  static PagingException offsetIgnored() {
    return new PagingException(
        Kind.POSITION_IGNORED,
        "The tool's method ignores the offset: it returns rows at any position." + TELL);
  }

  static PagingException sizeIgnored(int size) {
    return new PagingException(
        Kind.SIZE_IGNORED,
        "The backend returned more than the page size of "
            + size
            + ", so its page numbers can't be turned into offsets. The tool's developer should pass the size on, or page by cursor.");
  }

  static PagingException sizeCapped(int size, int got) {
    return new PagingException(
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

  static PagingException tokenRepeats() {
    return new PagingException(
        Kind.POSITION_IGNORED,
        "The backend returned a continuation token that it had already given, so paging would never end."
            + TELL);
  }

  static PagingException tokenRepeatsRow() {
    return new PagingException(
        Kind.ROW_REPEATS,
        "The backend returned a row that it had already given: the data changed, its tokens lead back, or the key is not unique."
            + ONE_PASS);
  }

  static PagingException keyIgnored() {
    return new PagingException(
        Kind.POSITION_IGNORED,
        "The tool's method returned the row that it was to start after. It must return only rows after the key."
            + TELL);
  }

  static PagingException keyRepeats() {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "Two rows have the same paging key, so a page break between them would lose one. The key must be unique."
            + TELL);
  }

  static PagingException keyIsNull() {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "A row has null in its paging key, which a query by key can neither reach nor go on from."
            + NEVER_NULL);
  }

  static PagingException rowsUnreached() {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "A query by offset finds rows that the walk by key did not reach: they have null in a field that they are sorted by, or the data changed."
            + NEVER_NULL);
  }

  static PagingException keyOutOfOrder() {
    return new PagingException(
        Kind.ROWS_UNREACHABLE,
        "The rows do not come in the order of their paging key, so some would be lost or repeated. Unless a key changed meanwhile, the query must be ordered by exactly that key, which must be unique."
            + TELL);
  }
}
