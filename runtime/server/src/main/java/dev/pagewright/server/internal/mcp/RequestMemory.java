package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;

/**
 * The heap that a request takes once it is parsed. Its size does not bound that: a megabyte of
 * {@code {}} becomes twenty.
 */
public final class RequestMemory {
  /** What all requests together may take. */
  public static final long LIMIT = Runtime.getRuntime().maxMemory() / 4;

  /** The bytes themselves, the parser's characters, and the strings made of those. */
  private static final int PER_BYTE = 4;

  private static final int PER_TOKEN = 80;

  private RequestMemory() {}

  /** Returns what a request of this length takes at least. */
  public static long ofText(long length) {
    return PER_BYTE * length;
  }

  public static long of(Utf8Buffer request) {
    return ofText(request.size()) + PER_TOKEN * Json.countTokens(request.input());
  }

  /** Names the limit, for an error. */
  public static String describeLimit() {
    return "the "
        + (LIMIT >> 20)
        + " MiB of memory that this server has for requests (a quarter of -Xmx)";
  }
}
