package dev.pagewright.engine.internal.output.file;

import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.zip.Deflater;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Rows as an Excel workbook of one sheet, with a header and typed cells. */
final class XlsxFormat implements ExportFormat {
  private static final int MAX_ROWS = Worksheet.MAX_ROWS - 1;

  @Override
  public String name() {
    return "xlsx";
  }

  @Override
  public String mediaType() {
    return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  }

  @Override
  public boolean isText() {
    return false;
  }

  @Override
  public <R> Writer<R> open(RowType<R> type, List<Column> chosen, Spool spool) {
    return new Output<>(type, chosen, spool);
  }

  @Override
  public void requireRoomFor(Rows<?> rows) throws Exception {
    if (rows.isKnownToExceed(MAX_ROWS)) {
      throw tooManyRows();
    }
  }

  private static ToolException tooManyRows() {
    return XlsxCells.pastLimit(
        "There are more than the " + MAX_ROWS + " rows that a sheet holds below its header");
  }

  private static final class Output<R> implements Writer<R> {
    /** About how much of the sheet is held in memory. */
    private static final int FLUSH_CHARS = 256 << 10;

    private static final int CHARS_PER_CELL = 32;

    private final List<CellReader<R>> cells;
    private final Spool spool;
    private final PartialExport draft;
    private final Workbook workbook;
    private final Worksheet sheet;
    private final XlsxCells target;
    private int row;
    private long unflushed;

    Output(RowType<R> type, List<Column> chosen, Spool spool) {
      this.spool = spool;
      cells = type.cellReaders(type.columns().flatten(chosen));
      if (cells.size() > Worksheet.MAX_COLS) {
        throw XlsxCells.pastLimit(
            "There are more than the " + Worksheet.MAX_COLS + " columns of a sheet");
      }

      try {
        draft = spool.startDraft();
      } catch (IOException e) {
        throw WriteFailure.of(e);
      }
      workbook = new Workbook(draft, "Pagewright", null);
      workbook.setCompressionLevel(Deflater.BEST_SPEED);
      sheet = workbook.newWorksheet("Rows");
      target = new XlsxCells(sheet);
      sheet.freezePane(0, 1);
      for (int i = 0; i < cells.size(); i++) {
        Column column = cells.get(i).column();
        // Excel shows #### for a date or number that its column is too narrow for.
        int width = column.type().isNumber() ? 17 : column.type() == FieldType.DATE ? 12 : 28;
        sheet.width(
            i, Math.min(Worksheet.MAX_COL_WIDTH, Math.max(width, column.path().length() + 2)));
        target.write(0, i, column.path(), "the header");
        sheet.style(0, i).bold().set();
      }
    }

    @Override
    public List<String> fields() {
      return cells.stream().map(CellReader::path).toList();
    }

    @Override
    public void write(R values) {
      if (++row > MAX_ROWS) {
        throw tooManyRows();
      }
      for (int i = 0; i < cells.size(); i++) {
        Object cell = cells.get(i).read(values);
        target.write(row, i, cell, cells.get(i).path());
        unflushed += CHARS_PER_CELL + (cell instanceof String text ? text.length() : 0);
      }
      if (unflushed >= FLUSH_CHARS) {
        unflushed = 0;
        try {
          sheet.flush();
        } catch (IOException e) {
          throw WriteFailure.of(e);
        }
      }
    }

    @Override
    public List<String> caveats() {
      return target.caveats.sentences("");
    }

    @Override
    public void finish() {
      try (draft) {
        workbook.finish();
        String range = sheet.range(0, 0, row, Math.max(0, cells.size() - 1)).toString();
        SheetDimension.copy(draft.written(), range, spool.file());
      } catch (IOException e) {
        throw WriteFailure.of(e);
      }
    }
  }
}
