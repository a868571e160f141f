package dev.pagewright.engine.internal.output.file;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.Caller;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A finished export. Its record is stored beside it, so that any process can serve it.
 *
 * @param format the name of an {@link ExportFormat}
 */
public record ExportFile(
    String id,
    Path path,
    String format,
    Origin origin,
    List<String> fields,
    long count,
    long bytes,
    String sha256,
    Instant expiresAt) {

  /** The version of the stored record. Version 2 lacks the other tools, and 1 has fewer formats. */
  static final int VERSION = 3;

  /**
   * Who made an export, and with which tool.
   *
   * @param otherTools those that it read for a relation or a subquery
   * @param owner as {@link Call#owner()}
   * @param scopes what all those ask of their callers, and so of those who read the file
   */
  public record Origin(String tool, List<String> otherTools, String owner, List<String> scopes) {}

  /** Returns whether this is the owner, still holding the tool's scopes. */
  public boolean isOpenTo(@Nullable Caller caller) {
    return origin.owner().equals(Call.ownerOf(caller))
        && (caller == null || caller.scopes().containsAll(origin.scopes()));
  }

  boolean isExpired() {
    return !Instant.now().isBefore(expiresAt);
  }

  String toRecord() {
    return Json.toText(
        Json.object(
            "version",
            VERSION,
            "expires_at",
            expiresAt,
            "format",
            format,
            "tool",
            origin.tool(),
            "other_tools",
            origin.otherTools(),
            "owner",
            origin.owner(),
            "scopes",
            origin.scopes(),
            "fields",
            fields,
            "count",
            count,
            "bytes",
            bytes,
            "sha256",
            sha256));
  }

  static ExportFile fromRecord(String id, Path folder, Map<String, Object> stored) {
    String format = value(stored, "format", String.class);
    if (!format.matches("[a-z0-9]+")) {
      throw new IllegalArgumentException("The format is no extension");
    }
    return new ExportFile(
        id,
        folder.resolve(id + "." + format),
        format,
        new Origin(
            value(stored, "tool", String.class),
            value(stored, "version", Integer.class) < 3 ? List.of() : texts(stored, "other_tools"),
            value(stored, "owner", String.class),
            texts(stored, "scopes")),
        texts(stored, "fields"),
        value(stored, "count", Number.class).longValue(),
        value(stored, "bytes", Number.class).longValue(),
        value(stored, "sha256", String.class),
        Instant.parse(value(stored, "expires_at", String.class)));
  }

  private static List<String> texts(Map<String, Object> stored, String name) {
    List<?> items = value(stored, name, List.class);
    return items.stream().map(String::valueOf).toList();
  }

  private static <T> T value(Map<String, Object> stored, String name, Class<T> type) {
    return type.cast(requireNonNull(stored.get(name), name));
  }
}
