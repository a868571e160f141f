package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.json.Json;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The revisions of the protocol that are served. */
public final class Revisions {
  /** Those that start with {@code initialize}, oldest first. */
  public static final List<String> HANDSHAKE =
      List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25");

  /** Those in which each request stands alone. */
  public static final List<String> MODERN = List.of("2026-07-28");

  private static final int UNSUPPORTED = -32022;

  private Revisions() {}

  /** Returns every revision, newest first. */
  static List<String> all() {
    return Stream.concat(MODERN.stream(), HANDSHAKE.stream())
        .sorted((a, b) -> b.compareTo(a))
        .toList();
  }

  /**
   * Returns whether a stated revision is past the handshake ones, as an unknown one is taken to be.
   */
  public static boolean isModern(@Nullable Object stated) {
    return stated != null && !HANDSHAKE.contains(stated);
  }

  /**
   * Returns whether an error for an unreadable id has {@code "id":null}, as in JSON-RPC. From
   * 2025-11-25 on it has no id.
   */
  static boolean hasNullIds(@Nullable Object revision) {
    return revision != null
        && HANDSHAKE.subList(0, HANDSHAKE.indexOf("2025-11-25")).contains(revision);
  }

  public static Reply unsupported(Object id, String requested) {
    return Reply.error(
        id,
        UNSUPPORTED,
        "Unsupported protocol version",
        Json.object("supported", all(), "requested", requested));
  }
}
