package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.tool.call.Descriptor;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.Caller;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpHeaders;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.RequestStateCodec;
import io.modelcontextprotocol.modern.server.feature.McpAsyncTool;
import io.modelcontextprotocol.modern.server.feature.McpAsyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Revision 2026-07-28, served by the SDK's modern server. */
final class ModernProtocol extends ProtocolHandler {
  private static final String SERVER_INFO = "io.modelcontextprotocol/serverInfo";

  private final Map<String, McpAsyncTool> registered = new LinkedHashMap<>();
  private final Mapper mapper = new Mapper();
  private final McpServer server;

  ModernProtocol(Engine engine, ToolRegistry tools) {
    super(engine, tools);
    for (Descriptor tool : tools.all()) {
      // Only what the SDK reads. Clients get the listing.
      registered.put(
          tool.name(),
          McpAsyncTool.of(
              new McpSchema.Tool(
                  tool.name(), null, null, tool.input(), tool.output(), null, null, null),
              (context, request) -> call(context.transportContext(), ModernProtocol::result)));
    }
    McpServer.Builder builder =
        McpServer.builder()
            .serverInfo(McpSchema.Implementation.builder(spec.name(), spec.version()).build())
            .supportedVersions(Revisions.MODERN)
            .jsonMapper(mapper)
            .requestStateCodec(new NoRequestState())
            .feature(
                ToolsFeature.ofAsync(
                    new Repository(), mapper, NO_VALIDATION, 0, McpSchema.CacheScope.PRIVATE));
    String instructions = spec.instructions();
    server = (instructions == null ? builder : builder.instructions(instructions)).build();
  }

  private static McpAsyncResponse<McpSchema.CallToolOutcome> result(TextBlock text) {
    return McpAsyncResponse.result(
        new McpSchema.CallToolResult(
            List.of(text), text.structuredContent(), text.answer().isError(), null, null));
  }

  @Override
  void handle(Message.Request request, RequestScope scope, Consumer<Reply> reply) {
    // No tool mirrors an argument into a header, so the SDK has none of those to check.
    McpTransportContext context =
        McpTransportContext.create(
            Map.of(
                RequestScope.KEY,
                scope,
                McpHeaders.TRANSPORT_CONTEXT_KEY,
                McpHeaders.NOT_MIRRORED));
    server
        .handleBlocking(
            context, new JsonRpc.JSONRPCRequest(request.method(), request.id(), request.params()))
        .map(response -> toReply(request, scope, response))
        .subscribe(reply, failure -> reply.accept(Dispatcher.internalError(request, failure)));
  }

  private Reply toReply(
      Message.Request request, RequestScope scope, McpTransportResponse response) {
    Object id = request.id();
    if (response instanceof McpTransportResponse.Error failed) {
      JsonRpc.JSONRPCResponse.JSONRPCError error = requireNonNull(failed.response().error());
      Object data = error.data();
      return Reply.error(
          id, error.code(), error.message(), data == null ? null : mapper.toTree(data));
    }
    Map<String, Object> result =
        requireNonNull(Json.asObject(((McpTransportResponse.Result) response).response().result()));
    requireNonNull(Json.asObject(result.get("_meta")))
        .computeIfPresent(SERVER_INFO, (name, info) -> mapper.toTree(info));
    if (request.method().equals(McpSchema.METHOD_TOOLS_LIST)) {
      result.putAll(listing(tools.visibleTo(scope.caller())));
    }
    return Reply.result(id, result);
  }

  private static @Nullable Caller callerOf(McpRequestContext context) {
    return RequestScope.of(context.transportContext()).caller();
  }

  private final class Repository implements McpAsyncToolRepository {
    @Override
    public Mono<ToolsPage> list(McpRequestContext context, @Nullable String cursor) {
      // Clients get the caller's own listing, which toReply puts in the place of this one.
      return Mono.just(ToolsPage.of(List.of()));
    }

    @Override
    public Mono<McpAsyncTool> find(McpRequestContext context, String name) {
      McpAsyncTool tool = registered.get(name);
      return tool != null
          ? Mono.just(tool)
          : Mono.error(McpException.invalidParams(tools.unknown(name, callerOf(context))));
    }
  }

  private static final class Mapper extends ShortcutMapper {
    @Override
    @Nullable Object shortcut(Object value, Type target) {
      Map<String, Object> object = Json.asObject(value);
      return object != null ? fromTree(object, target) : treeOf(value);
    }

    private @Nullable Object fromTree(Map<String, Object> object, Type target) {
      if (target == McpSchema.CallToolRequest.class && isToolCall(object)) {
        return new McpSchema.CallToolRequest(
            (String) requireNonNull(object.get("name")),
            Json.asObject(object.get("arguments")),
            null,
            null,
            null);
      }
      // The tools ask nothing of a client, and all are listed at once.
      if (target == McpSchema.ClientCapabilities.class) {
        return McpSchema.ClientCapabilities.NONE;
      }
      if (target == McpSchema.Implementation.class) {
        return McpSchema.Implementation.builder("client", "0").build();
      }
      return target == McpSchema.PaginatedRequest.class
          ? new McpSchema.PaginatedRequest(null, null)
          : null;
    }

    private @Nullable Object treeOf(Object value) {
      if (value instanceof McpSchema.CallToolResult result
          && result.content().get(0) instanceof TextBlock text) {
        Map<String, Object> tree = text.result();
        tree.put("resultType", result.resultType());
        return tree;
      }
      if (value instanceof McpSchema.Implementation info) {
        return Json.object("name", info.name(), "version", info.version());
      }
      if (value instanceof McpSchema.ListToolsResult result) {
        return cacheable(result, Json.object());
      }
      if (value instanceof McpSchema.DiscoverResult result) {
        return cacheable(
            result,
            Json.object(
                "supportedVersions",
                Revisions.all(),
                "capabilities",
                capabilities(),
                "instructions",
                result.instructions()));
      }
      return null;
    }

    private Map<String, Object> cacheable(
        McpSchema.CacheableResult result, Map<String, Object> tree) {
      tree.putAll(
          Json.object(
              "ttlMs",
              result.ttlMs(),
              "cacheScope",
              result.cacheScope().name().toLowerCase(Locale.ROOT),
              "resultType",
              result.resultType()));
      return tree;
    }
  }

  /** No tool asks the client for input, so there is never state to carry to a retry. */
  private static final class NoRequestState implements RequestStateCodec {
    @Override
    public String seal(McpRequestContext context, String state) {
      throw new UnsupportedOperationException();
    }

    @Override
    public @Nullable String open(McpRequestContext context, String sealed) {
      return null;
    }
  }
}
