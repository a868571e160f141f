package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.internal.ServerSpec;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpFeature;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.RequestStateCodec;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Revision 2026-07-28, served by the SDK's modern server. */
final class ModernProtocol {
  private static final String SERVER_INFO = "io.modelcontextprotocol/serverInfo";

  private final Mapper mapper = new Mapper();
  private final McpServer server;

  ModernProtocol(ServerSpec spec) {
    McpServer.Builder builder =
        McpServer.builder()
            .serverInfo(McpSchema.Implementation.builder(spec.name(), spec.version()).build())
            .supportedVersions(Revisions.MODERN)
            .jsonMapper(mapper)
            .requestStateCodec(new NoRequestState())
            .feature(new Tools());
    String instructions = spec.instructions();
    server = (instructions == null ? builder : builder.instructions(instructions)).build();
  }

  Reply replyTo(Message.Request request) {
    JsonRpc.JSONRPCRequest asked =
        new JsonRpc.JSONRPCRequest(request.method(), request.id(), request.params());
    McpTransportResponse response =
        server.handleBlocking(McpTransportContext.EMPTY, asked).toFuture().join();
    Object id = request.id();
    if (response instanceof McpTransportResponse.Error failed) {
      JsonRpc.JSONRPCResponse.JSONRPCError error = requireNonNull(failed.response().error());
      Object data = error.data();
      return Reply.error(
          id, error.code(), error.message(), data == null ? null : mapper.toTree(data));
    }
    if (request.callsTool() && isMalformedCall(request)) {
      return Reply.error(id, Reply.INVALID_PARAMS, "Malformed CallToolRequest");
    }
    Map<String, Object> result =
        requireNonNull(Json.asObject(((McpTransportResponse.Result) response).response().result()));
    requireNonNull(Json.asObject(result.get("_meta")))
        .computeIfPresent(SERVER_INFO, (name, info) -> mapper.toTree(info));
    return Reply.result(id, result);
  }

  private static boolean isMalformedCall(Message.Request request) {
    Object name = request.param("name");
    return name == null
        || name instanceof Map
        || name instanceof List
        || request.arguments() == null;
  }

  /**
   * Has the SDK check the requests about tools, and frame the results that {@link Dispatcher}
   * fills.
   */
  private static final class Tools implements McpFeature {
    @Override
    public Set<String> methods() {
      return Set.of(McpSchema.METHOD_TOOLS_LIST, McpSchema.METHOD_TOOLS_CALL);
    }

    @Override
    public Set<String> inputRequiredMethods() {
      return Set.of(McpSchema.METHOD_TOOLS_CALL);
    }

    @Override
    public Mono<McpAsyncResponse<McpSchema.Result>> handle(
        McpRequestContext context, Object params) {
      McpSchema.Result empty =
          context.method().equals(McpSchema.METHOD_TOOLS_LIST)
              ? McpSchema.ListToolsResult.builder(List.of())
                  .ttlMs(0L)
                  .cacheScope(McpSchema.CacheScope.PRIVATE)
                  .build()
              : new McpSchema.CallToolResult(List.of(), null, null, null, null);
      return Mono.just(McpAsyncResponse.result(empty));
    }
  }

  private static final class Mapper extends ShortcutMapper {
    @Override
    @Nullable Object shortcut(Object value, Type target) {
      return value instanceof Map ? clientAs(target) : treeOf(value);
    }

    /** The tools ask nothing of a client, so what it says about itself is not read. */
    private @Nullable Object clientAs(Type target) {
      if (target == McpSchema.ClientCapabilities.class) {
        return McpSchema.ClientCapabilities.NONE;
      }
      return target == McpSchema.Implementation.class
          ? McpSchema.Implementation.builder("client", "0").build()
          : null;
    }

    private @Nullable Object treeOf(Object value) {
      if (value instanceof McpSchema.CallToolResult result) {
        return Json.object("resultType", result.resultType());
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
                ToolMessages.capabilities(),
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
