package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.tool.call.Descriptor;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.engine.internal.tool.host.Engine;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The revisions from 2024-11-05 to 2025-11-25, served by the SDK's stateless server. */
final class HandshakeProtocol extends ProtocolHandler {
  private final Mapper mapper = new Mapper();
  private final McpStatelessServerHandler handler;

  HandshakeProtocol(Engine engine, ToolRegistry tools) {
    super(engine, tools);
    Transport transport = new Transport();
    McpServer.StatelessAsyncSpecification server =
        serverOn(transport, mapper).serverInfo(spec.name(), spec.version());
    String instructions = spec.instructions();
    if (instructions != null) {
      server.instructions(instructions);
    }
    for (Descriptor tool : tools.all()) {
      // Only what the SDK needs to find the tool. Clients get the listing.
      server.toolCall(
          new McpSchema.Tool(tool.name(), null, null, tool.input(), null, null, null, null),
          (context, request) -> call(context, HandshakeProtocol::result));
    }
    server.build();
    handler = requireNonNull(transport.handler);
  }

  private static McpServer.StatelessAsyncSpecification serverOn(
      Transport transport, ShortcutMapper mapper) {
    return McpServer.async(transport)
        .capabilities(McpSchema.ServerCapabilities.builder().tools(false).build())
        .jsonMapper(mapper)
        .validateToolInputs(false)
        .jsonSchemaValidator(NO_VALIDATION);
  }

  /** Has a server without tools answer a ping, which loads most of what any request needs. */
  static void preload() {
    Transport transport = new Transport();
    serverOn(transport, new Mapper()).build();
    requireNonNull(transport.handler)
        .handleRequest(
            McpTransportContext.EMPTY, new McpSchema.JSONRPCRequest(McpSchema.METHOD_PING, 0, null))
        .subscribe();
  }

  private static McpSchema.CallToolResult result(TextBlock text) {
    return new McpSchema.CallToolResult(List.of(text), text.answer().isError(), null, null);
  }

  @Override
  void handle(Message.Request request, RequestScope scope, Consumer<Reply> reply) {
    String fault = faultOf(request, scope);
    if (fault != null) {
      reply.accept(Reply.error(request.id(), Reply.INVALID_PARAMS, fault));
      return;
    }
    if (request.method().equals(McpSchema.METHOD_TOOLS_LIST)) {
      // The SDK would only filter them, with a Flux, which takes a fifth of a start to load.
      reply.accept(Reply.result(request.id(), listing(tools.visibleTo(scope.caller()))));
      return;
    }
    handler
        .handleRequest(
            McpTransportContext.create(Map.of(RequestScope.KEY, scope)),
            new McpSchema.JSONRPCRequest(request.method(), request.id(), request.params()))
        .subscribe(
            response -> reply.accept(toReply(response)),
            failure -> reply.accept(Dispatcher.internalError(request, failure)));
  }

  /** The SDK answers these faults as internal errors, or without naming the tool. */
  private @Nullable String faultOf(Message.Request request, RequestScope scope) {
    Map<String, Object> params = request.params();
    if (request.method().equals("initialize")
        && (params == null || !(params.get("protocolVersion") instanceof String))) {
      return "initialize needs a protocolVersion.";
    }
    if (request.method().equals("tools/call") && !isToolCall(params)) {
      return "tools/call needs a name, and arguments that are an object.";
    }
    String name = request.toolName();
    return name != null && scope.toolCall() == null ? tools.unknown(name, scope.caller()) : null;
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
      if (params != null && target == McpSchema.CallToolRequest.class) {
        return new McpSchema.CallToolRequest(
            (String) params.get("name"), Json.asObject(params.get("arguments")), null);
      }
      if (params != null && target == McpSchema.InitializeRequest.class) {
        // A server without sessions has no use for what the client says about itself.
        return new McpSchema.InitializeRequest(
            (String) params.get("protocolVersion"),
            McpSchema.ClientCapabilities.builder().build(),
            McpSchema.Implementation.builder("client", "0").build(),
            null);
      }
      if (value instanceof McpSchema.CallToolResult result
          && result.content().get(0) instanceof TextBlock text) {
        return text.result();
      }
      if (value instanceof McpSchema.InitializeResult result) {
        return Json.object(
            "protocolVersion", result.protocolVersion(),
            "capabilities", capabilities(),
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
