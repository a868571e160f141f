package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.json.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON-RPC message from a client. */
public sealed interface Message {
  /** A message that needs a reply. */
  record Request(Object id, String method, @Nullable Map<String, Object> params)
      implements Message {
    /** Returns whether it follows 2026-07-28, where each request states its revision. */
    public boolean isModern() {
      return Revisions.isModern(revision());
    }

    public @Nullable Object revision() {
      return meta("io.modelcontextprotocol/protocolVersion");
    }

    public boolean isHandshake() {
      return method.equals("initialize");
    }

    /** Returns what the client says it can do, which older revisions say only in the handshake. */
    @Nullable Object clientCapabilities() {
      return isModern()
          ? meta("io.modelcontextprotocol/clientCapabilities")
          : param("capabilities");
    }

    boolean listsTools() {
      return method.equals("tools/list");
    }

    boolean callsTool() {
      return method.equals("tools/call");
    }

    /** Returns the tool that it calls, or null if it is no tool call. */
    public @Nullable String toolName() {
      return callsTool() && param("name") instanceof String name ? name : null;
    }

    /** Returns the resource that it reads, or null if it reads none. */
    public @Nullable String resourceUri() {
      return method.equals("resources/read") && param("uri") instanceof String uri ? uri : null;
    }

    /** Returns the arguments of a tool call, or null if they are no object. */
    @Nullable Map<String, Object> arguments() {
      return Json.asObject(requireNonNullElse(param("arguments"), Map.of()));
    }

    /** Returns whether it is a {@code tools/list} with a cursor. An empty one is the start. */
    boolean continuesToolList() {
      Object cursor = param("cursor");
      return listsTools() && cursor != null && !cursor.equals("");
    }

    @Nullable Object param(String name) {
      return params == null ? null : params.get(name);
    }

    @Nullable Object meta(String name) {
      return param("_meta") instanceof Map<?, ?> meta ? meta.get(name) : null;
    }
  }

  /** A withdrawal of an earlier request. */
  record Cancellation(Object requestId) implements Message {}

  /** A notification that changes nothing here, or a response, which this server never asks for. */
  record Ignored() implements Message {}

  /** Something that is no valid message, and the error that it gets. */
  record Invalid(Reply error) implements Message {}
}
