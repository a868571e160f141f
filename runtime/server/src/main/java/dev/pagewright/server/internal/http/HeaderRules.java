package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.server.internal.mcp.Message;
import dev.pagewright.server.internal.mcp.Reply;
import dev.pagewright.server.internal.mcp.Revisions;
import io.modelcontextprotocol.modern.server.transport.McpHeaderDecoder;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What Streamable HTTP asks of a request's headers, and which status an error gets. */
final class HeaderRules {
  static final String VERSION = "MCP-Protocol-Version";

  private static final int HEADER_MISMATCH = -32020;

  private HeaderRules() {}

  /** Returns the error for a request whose headers break the rules, or else null. */
  static @Nullable Reply check(Message.Request request, Function<String, List<String>> headers) {
    if (request.revision() != null) {
      return checkMirrors(request, headers);
    }
    List<String> versions = headers.apply(VERSION);
    if (Revisions.HANDSHAKE.containsAll(versions)) {
      return null;
    }
    if (Revisions.MODERN.containsAll(versions)) {
      return Reply.error(
          request.id(),
          Reply.INVALID_PARAMS,
          "This revision needs io.modelcontextprotocol/protocolVersion in params._meta.");
    }
    if (request.isHandshake()) {
      // The handshake settles the revision.
      return null;
    }
    return Revisions.unsupported(request.id(), versions.get(0));
  }

  /** Proxies route by these headers, so they must say what the body says. */
  private static @Nullable Reply checkMirrors(
      Message.Request request, Function<String, List<String>> headers) {
    Map<String, Object> mirrored =
        Json.object(
            "Mcp-Method",
            request.method(),
            VERSION,
            request.revision(),
            "Mcp-Name",
            request.toolName() != null ? request.toolName() : request.resourceUri());
    for (Map.Entry<String, Object> expected : mirrored.entrySet()) {
      String name = expected.getKey();
      List<String> values = headers.apply(name);
      if (values.size() != 1) {
        return Reply.error(
            request.id(), HEADER_MISMATCH, "The request needs exactly one " + name + " header.");
      }
      String value =
          name.equals("Mcp-Name") ? McpHeaderDecoder.decodeValue(values.get(0)) : values.get(0);
      if (!expected.getValue().equals(value)) {
        return Reply.error(
            request.id(), HEADER_MISMATCH, "The " + name + " header does not match the body.");
      }
    }
    return null;
  }

  /** Returns the HTTP status of a reply. Before 2026-07-28 only a malformed message changes it. */
  static int statusOf(Reply reply, boolean modern) {
    return switch (reply.errorCode()) {
      case 0, Reply.INTERNAL_ERROR -> 200;
      case Reply.PARSE_ERROR, Reply.INVALID_REQUEST -> 400;
      case Reply.METHOD_NOT_FOUND -> modern ? 404 : 200;
      default -> modern ? 400 : 200;
    };
  }
}
