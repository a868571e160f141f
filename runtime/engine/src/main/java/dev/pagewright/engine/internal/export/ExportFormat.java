package dev.pagewright.engine.internal.export;

import dev.pagewright.engine.internal.row.Column;
import dev.pagewright.engine.internal.row.RowType;
import java.io.OutputStream;
import java.util.List;

/** A kind of export file. {@link ExportFormats} lists them all. */
public interface ExportFormat {
  /** Returns its name in {@code output}, which is also its files' extension. */
  String name();

  String mediaType();

  /** Returns whether a file's size tells roughly how large its rows are as JSON. */
  default boolean isText() {
    return true;
  }

  /** Starts to write the chosen columns, or all if none is chosen. */
  <R> Writer<R> open(RowType<R> type, List<Column> chosen, OutputStream out);

  /** Writes one export. Closing it writes whatever ends the file, and must come before sealing. */
  interface Writer<R> extends AutoCloseable {
    /** Returns the fields of each row. */
    List<String> fields();

    void write(R row);

    /** Returns a sentence for each way in which what was written differs from the rows. */
    default List<String> caveats() {
      return List.of();
    }

    @Override
    void close();
  }
}
