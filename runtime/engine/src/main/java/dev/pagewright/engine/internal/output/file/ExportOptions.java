package dev.pagewright.engine.internal.output.file;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Syntax;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** When an export becomes a file, and where and how long that is kept. */
public final class ExportOptions {
  public static final Option<Integer> AUTO_INLINE_CHARS =
      Option.of(
          "auto-inline-chars",
          Syntax.COUNT_OR_NONE,
          "25000",
          "Largest export that output=auto sends inline.");
  public static final Option<Path> EXPORT_DIR =
      Option.of(
          "export-dir",
          Syntax.PATH,
          null,
          "Private folder for exports. By default pagewright-USER in the temporary folder.");
  public static final Option<Long> EXPORT_QUOTA =
      Option.of("export-quota", Syntax.BYTES, "10GiB", "Most that the export folder holds.");
  public static final Option<Duration> EXPORT_LIFETIME =
      Option.of("export-lifetime", Syntax.DURATION, "1h", "How long an export is kept.");

  public static final List<Option<?>> ALL =
      List.of(AUTO_INLINE_CHARS, EXPORT_DIR, EXPORT_QUOTA, EXPORT_LIFETIME);

  private ExportOptions() {}
}
