package dev.pagewright.runtime.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.runtime.json.Utf8Buffer;
import dev.pagewright.runtime.row.CellReader;
import dev.pagewright.runtime.row.CellText;
import dev.pagewright.runtime.row.Column;
import dev.pagewright.runtime.row.RowType;
import java.io.OutputStreamWriter;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Rows as RFC 4180 CSV with a header, in which no text can run as a formula. */
public final class Csv<R> implements RowFormat<R> {
  public static final String NAME = "csv";

  private static final CsvMapper MAPPER =
      CsvMapper.builder().enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING).build();

  private final List<Column> columns;
  private final CellReader<R> cells;
  private final CellText texts = new CellText();
  private final JsonGenerator csv;

  public Csv(RowType<R> type, List<Column> chosen, Utf8Buffer buffer) {
    columns = type.columns().flatten(chosen);
    cells = type.cellReader();
    CsvSchema schema = CsvSchema.emptySchema().withLineSeparator("\r\n");
    csv = MAPPER.writer(schema).createGenerator(new OutputStreamWriter(buffer, UTF_8));
    csv.writeStartArray();
    fields().forEach(name -> csv.writeString(defused(name)));
    csv.writeEndArray();
    csv.flush();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> fields() {
    return columns.stream().map(Column::path).toList();
  }

  @Override
  public void write(R row) {
    csv.writeStartArray();
    for (Column column : columns) {
      Object cell = cells.read(row, column);
      // An empty text is quoted to tell it from null; a lone null, as readers skip a blank line.
      if (cell == null ? columns.size() == 1 : cell.equals("")) {
        csv.writeRawValue("\"\"");
      } else if (cell == null) {
        // writeNull would leave the column out.
        csv.writeString("");
      } else {
        csv.writeString(cell instanceof String text ? defused(text) : texts.of(cell));
      }
    }
    csv.writeEndArray();
    csv.flush();
  }

  private static String defused(String text) {
    boolean runs = startsWithAny(text, "\t\r") || startsWithAny(text.stripLeading(), "=+-@");
    return runs ? "'" + text : text;
  }

  private static boolean startsWithAny(String text, String characters) {
    return !text.isEmpty() && characters.indexOf(text.charAt(0)) >= 0;
  }

  @Override
  public void close() {
    csv.close();
  }
}
