package dev.pagewright.engine.internal.common.call;

import dev.pagewright.runtime.ToolContext;
import java.nio.file.Path;
import java.time.Instant;

/** Tells a caller where a file is. */
public interface FileDelivery {
  /** For a caller that shares this machine's files. */
  FileDelivery BY_PATH =
      new FileDelivery() {
        @Override
        public Link linkTo(Path file, Instant expiresAt, ToolContext call) {
          return new Link("path", file.toString(), expiresAt);
        }
      };

  Link linkTo(Path file, Instant expiresAt, ToolContext call);

  /**
   * Where a file is.
   *
   * @param kind {@code path} or {@code url}
   */
  record Link(String kind, String location, Instant expiresAt) {}
}
