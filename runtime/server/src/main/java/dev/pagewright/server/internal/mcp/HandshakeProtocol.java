package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.internal.ServerSpec;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The revisions from 2024-11-05 to 2025-11-25, served by the SDK's stateless server. */
final class HandshakeProtocol {
  /** The tools check their own arguments, and the SDK's validator is slow to load. */
  private static final JsonSchemaValidator NO_VALIDATION =
      new JsonSchemaValidator() {
        @Override
        public ValidationResponse validate(Map<String, Object> schema, Object value) {
          return ValidationResponse.asValid("");
        }
      };

  private final Mapper mapper = new Mapper();
  private final McpStatelessServerHandler handler;

  HandshakeProtocol(ServerSpec spec) {
    Transport transport = new Transport();
    McpServer.StatelessAsyncSpecification server =
        McpServer.async(transport)
            .serverInfo(spec.name(), spec.version())
            .jsonMapper(mapper)
            .jsonSchemaValidator(NO_VALIDATION);
    String instructions = spec.instructions();
    (instructions == null ? server : server.instructions(instructions)).build();
    handler = requireNonNull(transport.handler);
  }

  Reply replyTo(Message.Request request) {
    String fault = faultOf(request);
    if (fault != null) {
      return Reply.error(request.id(), Reply.INVALID_PARAMS, fault);
    }
    if (request.listsTools() || request.callsTool()) {
      // In these revisions the SDK has nothing more to check in them, or to add to their results.
      return Reply.result(request.id(), Map.of());
    }
    McpSchema.JSONRPCRequest asked =
        new McpSchema.JSONRPCRequest(request.method(), request.id(), request.params());
    return toReply(handler.handleRequest(McpTransportContext.EMPTY, asked).toFuture().join());
  }

  /** The SDK would answer these faults as internal errors. */
  private static @Nullable String faultOf(Message.Request request) {
    if (request.isHandshake() && !(request.param("protocolVersion") instanceof String)) {
      return "initialize needs a protocolVersion.";
    }
    if (request.callsTool() && (request.toolName() == null || request.arguments() == null)) {
      return "tools/call needs a name, and arguments that are an object.";
    }
    return null;
  }

  private Reply toReply(McpSchema.JSONRPCResponse response) {
    McpSchema.JSONRPCResponse.JSONRPCError error = response.error();
    return error == null
        ? Reply.result(response.id(), mapper.toTree(response.result()))
        : Reply.error(response.id(), error.code(), error.message());
  }

  private static final class Mapper extends ShortcutMapper {
    @Override
    @Nullable Object shortcut(Object value, Type target) {
      Map<String, Object> params = Json.asObject(value);
      if (params != null && target == McpSchema.InitializeRequest.class) {
        // A server without sessions has no use for what the client says about itself.
        return new McpSchema.InitializeRequest(
            (String) params.get("protocolVersion"),
            McpSchema.ClientCapabilities.builder().build(),
            McpSchema.Implementation.builder("client", "0").build(),
            null);
      }
      if (value instanceof McpSchema.InitializeResult result) {
        return Json.object(
            "protocolVersion", result.protocolVersion(),
            "capabilities", ToolMessages.capabilities(),
            "serverInfo",
                Json.object(
                    "name", result.serverInfo().name(), "version", result.serverInfo().version()),
            "instructions", result.instructions());
      }
      return null;
    }
  }

  /** Takes the handler that the SDK gives to a transport. */
  private static final class Transport implements McpStatelessServerTransport {
    @Nullable McpStatelessServerHandler handler;

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
      this.handler = handler;
    }

    @Override
    public List<String> protocolVersions() {
      return Revisions.HANDSHAKE;
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}
