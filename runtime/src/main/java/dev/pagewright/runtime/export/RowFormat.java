package dev.pagewright.runtime.export;

import java.util.List;

/** Appends rows to a buffer in one of the export formats, each with its line end. */
public interface RowFormat<R> extends AutoCloseable {
  /** Returns {@code jsonl} or {@code csv}. */
  String name();

  /** Returns the fields of each row. */
  List<String> fields();

  void write(R row);

  @Override
  void close();
}
