package dev.pagewright.engine.internal.output.file;

import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Rows;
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
  <R> Writer<R> open(RowType<R> type, List<Column> chosen, Spool spool);

  /** Fails if it is known beforehand that the format can't hold so many rows. */
  default void requireRoomFor(Rows<?> rows) throws Exception {}

  /** Writes one export. One that fails needs no ending, as its spool holds all that is open. */
  interface Writer<R> {
    /** Returns the fields of each row. */
    List<String> fields();

    void write(R row);

    /** Returns a sentence for each way in which what was written differs from the rows. */
    default List<String> caveats() {
      return List.of();
    }

    /** Returns what to know before opening the file, as an ending for the hint. */
    default String advice() {
      return "";
    }

    /** Writes whatever ends the file. */
    void finish();
  }
}
