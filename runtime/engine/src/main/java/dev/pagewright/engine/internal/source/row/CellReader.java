package dev.pagewright.engine.internal.source.row;

import dev.pagewright.engine.internal.source.hiding.SubclassRules;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.ListReader;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.RowWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one column of a row through its generated writer. A value with parts comes as its JSON. */
public final class CellReader<R> implements ColumnReader<R>, ListReader<R> {
  private final RowWriter<R> writer;
  private final ValueRules rules;
  private final Column column;
  private final int firstStep;
  private @Nullable Class<?> rowClass;
  private SubclassRules rowRules = SubclassRules.NONE;

  CellReader(RowWriter<R> writer, ValueRules rules, Column column) {
    this.writer = writer;
    this.rules = rules;
    this.column = column;
    this.firstStep = column.steps().isEmpty() ? -1 : column.steps().get(0);
  }

  public Column column() {
    return column;
  }

  public String path() {
    return column.path();
  }

  @Override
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

  @Override
  public @Nullable Object readIn(Object element) {
    return new CellWriter(rules, column).read((Element) element);
  }

  @Override
  public List<?> elements(R row) {
    return elementsIn((Element) out -> out.object(row, writer));
  }

  @Override
  public List<?> elementsIn(Object element) {
    return new CellWriter(rules, column).elementsOf((Element) element);
  }
}
