package dev.pagewright.engine.internal.output.file;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import org.jspecify.annotations.Nullable;

/** Counts the JSON lines of an export against what may still be sent inline. */
public final class InlineAllowance {
  /** A server that the tools are mounted in copies an answer several times. */
  private static final long MAX_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 10, 1 << 30);

  private final long maxChars;
  private final long maxSentBytes;
  private int counted;
  private long chars;
  private long sentBytes;

  /** Takes how much may go inline: in characters, and in bytes as sent. */
  public InlineAllowance(long maxChars, long maxSentBytes) {
    this.maxChars = maxChars;
    this.maxSentBytes = maxSentBytes;
  }

  /** Counts the last line, and returns why the lines no longer fit, or null if they do. */
  @Nullable String excessOf(Utf8Buffer lines, Call call) {
    chars += lines.charsFrom(counted);
    // The line feed will be a comma, which needs no escape.
    sentBytes += lines.escapedSizeFrom(counted) - 1;
    counted = lines.size();
    if (chars > maxChars || sentBytes > maxSentBytes) {
      return "The export is larger than the "
          + maxSentBytes
          + " bytes that can be sent inline (--max-inline-bytes).";
    }
    if (counted > MAX_BYTES) {
      return "The export is larger than the "
          + MAX_BYTES
          + " bytes that the server can send inline with its "
          + HeapShare.heap()
          + ".";
    }
    return HeapShare.hold(call, HeapShare.Part.TEXT, counted)
        ? null
        : "Until other large calls end, the server's "
            + HeapShare.heap()
            + " has no room to send this export inline.";
  }
}
