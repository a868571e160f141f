package dev.pagewright.engine.internal.source.row;

import dev.pagewright.engine.internal.source.hiding.SubclassRules;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.RowWriter;
import java.time.Duration;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column of a row as a plain value: a {@code String}, {@code Boolean}, {@code Long},
 * {@code BigInteger} (only past the range of a long), {@code BigDecimal}, {@code Float}, {@code
 * Double}, a {@code java.time} value, or null. Anything with parts comes as its JSON text.
 */
public final class CellReader<R> {
  private final RowWriter<R> writer;
  private final ValueRules rules;
  private final Column column;
  private final String firstStep;
  private @Nullable Class<?> rowClass;
  private SubclassRules rowRules = SubclassRules.NONE;

  CellReader(RowWriter<R> writer, ValueRules rules, Column column) {
    this.writer = writer;
    this.rules = rules;
    this.column = column;
    this.firstStep = column.steps().isEmpty() ? "" : column.steps().get(0);
  }

  public Column column() {
    return column;
  }

  public String path() {
    return column.path();
  }

  public @Nullable Object read(R row) {
    return new CellWriter(rules, column).read(row, writer, firstStep, rulesOf(row));
  }

  /**
   * Reads a column by which the source has sorted, whose order would show the rank of a hidden
   * value.
   */
  public @Nullable Object readSorted(R row) {
    CellWriter cells = new CellWriter(rules, column);
    Object cell = cells.read(row, writer, firstStep, rulesOf(row));
    if (cells.isHidden()) {
      throw new ToolException(
          "The rows can't be sorted by \""
              + path()
              + "\": some of them hide it, and their places would give it away. Sort by another field. The server's developer can take it out of sortable and pushDown, so that the server sorts what is shown.");
    }
    return cell;
  }

  private SubclassRules rulesOf(R row) {
    // A scan asks for every cell, and its rows mostly have one class.
    if (row.getClass() != rowClass) {
      rowRules = rules.forObject(row, writer);
      rowClass = row.getClass();
    }
    return rowRules;
  }

  /** Reads a column of a list's elements. */
  public @Nullable Object readIn(Element element) {
    return new CellWriter(rules, column).read(element);
  }

  /** Returns the elements of a column that is a list; none if it is null. */
  public List<Element> elements(R row) {
    return elementsIn(out -> out.object(row, writer));
  }

  /** As {@link #elements}, for a list within an element of another. */
  public List<Element> elementsIn(Element element) {
    return new CellWriter(rules, column).elementsOf(element);
  }

  /**
   * Returns the cell of a text field: its text, unless that would sort wrongly, as PT9M and PT10M.
   */
  public static Object cellOf(Object value, Class<?> valueClass) {
    boolean keeps =
        valueClass == Duration.class
            || valueClass == Year.class
            || valueClass == YearMonth.class
            || valueClass == OffsetTime.class;
    return keeps ? value : value.toString();
  }
}
