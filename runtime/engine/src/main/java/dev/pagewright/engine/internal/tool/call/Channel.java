package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.config.Settings;

/**
 * What differs with the way in which callers reach the tools.
 *
 * @param inlineBytes the default of {@code --max-inline-bytes}
 * @param givesFiles whether each call has a {@code FileDelivery}
 * @param remote whether callers are others, so that scopes apply and each call is logged
 */
public record Channel(long inlineBytes, boolean givesFiles, boolean remote) {
  /** The most that every client takes: some disconnect at 10 MiB. */
  public static final long PORTABLE_INLINE_BYTES = 9L << 20;

  /** For the process itself, and the client that started it. */
  public static final Channel LOCAL = new Channel(PORTABLE_INLINE_BYTES, true, false);

  boolean offersReadTool(Settings settings) {
    return givesFiles && settings.get(ToolOptions.READ_TOOL);
  }
}
