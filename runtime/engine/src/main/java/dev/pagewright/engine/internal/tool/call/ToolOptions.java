package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Syntax;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;

/** Which tools are served, how long a call may take, and how much it may answer. */
public final class ToolOptions {
  public static final Option<Duration> TIMEOUT =
      Option.of("timeout", Syntax.DURATION, "60s", "Time allowed for a page.");
  public static final Option<Duration> SCAN_TIMEOUT =
      Option.of("scan-timeout", Syntax.DURATION, "10m", "Time allowed for an aggregate or export.");
  public static final Option<Integer> MAX_PAGE_CHARS =
      Option.of(
          "max-page-chars",
          Syntax.COUNT_OR_NONE,
          "0",
          "End a page early, at a whole row, to keep it within this many characters; 0 for never.");
  public static final Option<Integer> MAX_COUNT =
      Option.of(
          "max-count",
          Syntax.COUNT,
          "100000",
          "Most rows that a database counts for a page's total.");

  public static final Option<Long> MAX_INLINE_BYTES =
      Option.of(
          "max-inline-bytes",
          Syntax.BYTES_OR_NONE,
          null,
          "Largest answer, as sent; 0 for no limit. By default 9MiB on stdio and 15MiB on HTTP.");
  public static final Option<ZoneId> TIME_ZONE =
      Option.of(
          "time-zone",
          Syntax.ZONE,
          "UTC",
          "Zone in which instants fall into days, months and years.");
  public static final Option<Boolean> READ_TOOL =
      Option.of(
          "read-tool",
          Syntax.SWITCH,
          "false",
          "Offer read_tool_result, which pages through a jsonl export.");
  public static final Option<List<String>> TOOLS =
      Option.of(
          "tools",
          Syntax.NAMES,
          "",
          "A tool to serve, by its name or a glob such as list_invoices*. By default all.");
  public static final Option<List<String>> EXCLUDE_TOOLS =
      Option.of(
          "exclude-tools",
          Syntax.NAMES,
          "",
          "A tool not to serve, by its name or a glob such as *_export.");

  public static final Option<Boolean> COMPACT =
      Option.of(
          "tool-style",
          Syntax.STYLE,
          "each",
          "each for three tools a method, or compact for four in all.");

  public static final List<Option<?>> ALL =
      List.of(
          COMPACT,
          TOOLS,
          EXCLUDE_TOOLS,
          TIMEOUT,
          SCAN_TIMEOUT,
          MAX_PAGE_CHARS,
          MAX_COUNT,
          MAX_INLINE_BYTES,
          TIME_ZONE,
          READ_TOOL);

  private ToolOptions() {}
}
