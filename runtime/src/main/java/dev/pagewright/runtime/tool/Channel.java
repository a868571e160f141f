package dev.pagewright.runtime.tool;

import dev.pagewright.runtime.call.Call;
import dev.pagewright.runtime.export.ExportFile;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What differs with the way in which callers reach the tools.
 *
 * @param inlineBytes the default of {@code --max-inline-bytes}
 * @param delivery how a caller gets a file, or null if it can't
 * @param remote whether callers are others, so that scopes apply and each call is logged
 */
public record Channel(long inlineBytes, @Nullable Delivery delivery, boolean remote) {
  /** Clients disconnect at 10 MiB on stdio. */
  public static final long STDIO_INLINE_BYTES = 9L << 20;

  /** Clients disconnect at 16 MiB on HTTP. */
  public static final long HTTP_INLINE_BYTES = 15L << 20;

  /** The caller shares this machine's files. */
  public static final Delivery BY_PATH =
      new Delivery() {
        @Override
        public Link linkTo(ExportFile file, Call call) {
          return new Link("path", file.path().toString(), file.expiresAt());
        }
      };

  /** Standard input and output, the command line, and calls within the process. */
  public static final Channel LOCAL = new Channel(STDIO_INLINE_BYTES, BY_PATH, false);

  /** Tells a caller where a file is. */
  public interface Delivery {
    Link linkTo(ExportFile file, Call call);
  }

  /**
   * Where a file is.
   *
   * @param kind {@code path} or {@code url}
   */
  public record Link(String kind, String location, Instant expiresAt) {}
}
