package dev.pagewright.engine.internal.output.file;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every export format. */
public final class ExportFormats {
  /** The one that can also be sent inline, and paged through. */
  public static final ExportFormat JSON_LINES = new JsonLinesFormat();

  public static final List<ExportFormat> ALL =
      List.of(JSON_LINES, new CsvFormat(), new XlsxFormat());

  private ExportFormats() {}

  /** Returns null for any other name, such as that of a later release's format. */
  public static @Nullable ExportFormat named(String name) {
    return ALL.stream().filter(format -> format.name().equals(name)).findAny().orElse(null);
  }
}
