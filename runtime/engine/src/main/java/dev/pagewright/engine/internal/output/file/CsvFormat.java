package dev.pagewright.engine.internal.output.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.value.CellText;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharsetEncoder;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Rows as RFC 4180 CSV with a header, in which no text can run as a formula. */
final class CsvFormat implements ExportFormat {
  private static final String DEFUSED =
      "Text that a spreadsheet would run as a formula got a ' in front";
  private static final String LONE_NULL =
      "With only one column, null is written as \"\", like an empty text";
  private static final String NOT_ASCII =
      " The file is UTF-8, and has text that Excel garbles when it opens a CSV. For Excel use output=xlsx.";
  private static final String HALF_CHARACTER =
      "An unpaired surrogate, which UTF-8 can't hold, is written as ?";

  @Override
  public String name() {
    return "csv";
  }

  @Override
  public String mediaType() {
    return "text/csv; charset=utf-8";
  }

  @Override
  public <R> Writer<R> open(RowType<R> type, List<Column> chosen, Spool spool) {
    return new Output<>(type, chosen, spool.rows());
  }

  private static final class Output<R> implements Writer<R> {
    private static final CsvMapper MAPPER =
        CsvMapper.builder().enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING).build();

    private final List<CellReader<R>> cells;
    private final CharsetEncoder utf8 = UTF_8.newEncoder();
    private final CellText texts = new CellText();
    private final JsonGenerator csv;
    private final Caveats changes = new Caveats();
    private boolean isBeyondAscii;

    Output(RowType<R> type, List<Column> chosen, OutputStream out) {
      cells = type.cellReaders(type.columns().flatten(chosen));
      CsvSchema schema = CsvSchema.emptySchema().withLineSeparator("\r\n");
      csv = MAPPER.writer(schema).createGenerator(new OutputStreamWriter(out, UTF_8));
      csv.writeStartArray();
      fields().forEach(name -> csv.writeString(safe(name, "the header")));
      csv.writeEndArray();
      csv.flush();
    }

    @Override
    public List<String> fields() {
      return cells.stream().map(CellReader::path).toList();
    }

    @Override
    public void write(R row) {
      csv.writeStartArray();
      for (CellReader<R> reader : cells) {

        Object cell = reader.read(row);
        if (cell == null && cells.size() == 1) {
          // Readers skip a blank line.
          csv.writeRawValue("\"\"");
          changes.note(LONE_NULL, reader.path());
        } else if (cell == null) {
          // writeNull would leave the column out.
          csv.writeString("");
        } else if (cell.equals("")) {
          // Quoted, to tell it from null.
          csv.writeRawValue("\"\"");
        } else {
          csv.writeString(cell instanceof String text ? safe(text, reader.path()) : texts.of(cell));
        }
      }
      csv.writeEndArray();
      csv.flush();
    }

    private String safe(String text, String place) {
      if (!isAscii(text)) {
        isBeyondAscii = true;
        if (!utf8.canEncode(text)) {
          changes.note(HALF_CHARACTER, place);
        }
      }
      if (startsWithAny(text, "\t\r") || startsWithAny(text.stripLeading(), "=+-@")) {
        changes.note(DEFUSED, place);
        return "'" + text;
      }
      return text;
    }

    private static boolean isAscii(String text) {
      for (int i = 0; i < text.length(); i++) {
        if (text.charAt(i) > Byte.MAX_VALUE) {
          return false;
        }
      }
      return true;
    }

    @Override
    public List<String> caveats() {
      return changes.sentences(" For the exact values use output=jsonl.");
    }

    @Override
    public String advice() {
      return isBeyondAscii ? NOT_ASCII : "";
    }

    private static boolean startsWithAny(String text, String characters) {
      return !text.isEmpty() && characters.indexOf(text.charAt(0)) >= 0;
    }

    @Override
    public void finish() {
      csv.close();
    }
  }
}
