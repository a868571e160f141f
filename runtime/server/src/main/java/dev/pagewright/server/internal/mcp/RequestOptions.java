package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Syntax;
import java.util.List;

/** The limits on requests, on any transport. */
public final class RequestOptions {
  public static final Option<Long> MAX_REQUEST_BYTES =
      Option.of("max-request-bytes", Syntax.BYTES, "4MiB", "Largest request.");
  public static final Option<Integer> MAX_CALLS =
      Option.of(
          "max-calls",
          Syntax.COUNT,
          null,
          "Page calls that run at once. By default 8 on stdio and 64 on HTTP.");
  public static final Option<Integer> MAX_SCANS =
      Option.of("max-scans", Syntax.COUNT, "4", "Aggregates and exports that run at once.");

  public static final List<Option<?>> ALL = List.of(MAX_REQUEST_BYTES, MAX_CALLS, MAX_SCANS);

  private RequestOptions() {}
}
