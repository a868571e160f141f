package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.tool.call.CallRunner;
import dev.pagewright.engine.internal.tool.call.Descriptor;
import dev.pagewright.engine.internal.tool.call.PreparedCall;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.internal.ServerSpec;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The protocol revisions that one of the SDK's two servers speaks, and what both are given. */
abstract class ProtocolHandler {
  /** The SDK's validator would refuse tolerant spellings. The tools check their own arguments. */
  static final JsonSchemaValidator NO_VALIDATION =
      new JsonSchemaValidator() {
        @Override
        public ValidationResponse validate(Map<String, Object> schema, Object value) {
          return ValidationResponse.asValid("");
        }
      };

  final ServerSpec spec;
  final ToolRegistry tools;
  private final CallRunner runner;

  ProtocolHandler(Engine engine, ToolRegistry tools) {
    this.spec = engine.spec();
    this.tools = tools;
    this.runner = engine.runner();
  }

  /** Handles a request on the current thread. {@code reply} is called exactly once. */
  abstract void handle(Message.Request request, RequestScope scope, Consumer<Reply> reply);

  /** Runs the request's tool call, and gives its answer as the SDK's result. */
  final <T> Mono<T> call(McpTransportContext context, Function<TextBlock, T> result) {
    PreparedCall prepared = requireNonNull(RequestScope.of(context).toolCall());
    return Mono.create(
        sink -> runner.run(prepared, answer -> sink.success(result.apply(new TextBlock(answer)))));
  }

  /** Returns the result of {@code tools/list}, whose tools are the same in every revision. */
  static Map<String, Object> listing(List<Descriptor> visible) {
    List<Object> entries = new ArrayList<>();
    for (Descriptor tool : visible) {
      entries.add(entry(tool));
    }
    return Json.object("tools", entries);
  }

  private static Map<String, Object> entry(Descriptor tool) {
    return Json.object(
        "name", tool.name(),
        "title", tool.title(),
        "description", tool.description(),
        "inputSchema", tool.input(),
        "outputSchema", tool.output(),
        "annotations",
            Json.object(
                "readOnlyHint", tool.isReadOnly(),
                "destructiveHint", tool.isDestructive(),
                "idempotentHint", tool.isIdempotent(),
                "openWorldHint", tool.isOpenWorld()));
  }

  /** Returns the capabilities of every Pagewright server. */
  static Map<String, Object> capabilities() {
    return Json.object("tools", Json.object("listChanged", false));
  }

  /** Returns whether these are the parameters of a {@code tools/call}. */
  static boolean isToolCall(@Nullable Map<String, Object> params) {
    return params != null
        && params.get("name") instanceof String
        && (params.get("arguments") == null || params.get("arguments") instanceof Map);
  }
}
