package dev.pagewright.runtime.mcp;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.call.Answer;
import dev.pagewright.runtime.call.Call;
import dev.pagewright.runtime.call.Log;
import dev.pagewright.runtime.config.SetupException;
import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.tool.Tool;
import dev.pagewright.runtime.tool.Toolbox;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServerFeatures;
import io.modelcontextprotocol.server.McpStatelessServerFeatures;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The tools as specifications for an SDK server that someone else builds and serves. */
public final class Specifications {
  private final Toolbox toolbox;
  private final @Nullable Function<McpTransportContext, @Nullable Caller> callers;

  public Specifications(
      Toolbox toolbox, @Nullable Function<McpTransportContext, @Nullable Caller> callers) {
    if (callers == null && !toolbox.scopes().isEmpty()) {
      throw new SetupException(
          "Some tools need the scopes "
              + toolbox.scopes()
              + ", so mounting them needs callers(...) to say who calls.");
    }
    this.toolbox = toolbox;
    this.callers = callers;
  }

  public List<McpServerFeatures.SyncToolSpecification> sync() {
    return toolbox.tools().stream()
        .map(
            tool ->
                new McpServerFeatures.SyncToolSpecification(
                    definition(tool),
                    (exchange, request) ->
                        call(
                            tool,
                            request,
                            exchange.transportContext(),
                            progress(exchange, request))))
        .toList();
  }

  public List<McpStatelessServerFeatures.SyncToolSpecification> stateless() {
    return toolbox.tools().stream()
        .map(
            tool ->
                new McpStatelessServerFeatures.SyncToolSpecification(
                    definition(tool), (context, request) -> call(tool, request, context, null)))
        .toList();
  }

  /** A host turns schemas into trees of its own, so they hold only the JDK's number types. */
  private static McpSchema.Tool definition(Tool tool) {
    return JsonMapper.shared()
        .readerFor(McpSchema.Tool.class)
        .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
        .readValue(Json.toText(Sdk.listing(tool.card())));
  }

  private static Call.@Nullable Progress progress(
      McpSyncServerExchange exchange, McpSchema.CallToolRequest request) {
    Object token = request.progressToken();
    if (token == null) {
      return null;
    }
    return (rows, total) -> {
      McpSchema.ProgressNotification.Builder progress =
          McpSchema.ProgressNotification.builder(token, (double) rows);
      total.ifPresent(known -> progress.total((double) known));
      exchange.progressNotification(progress.build());
    };
  }

  private McpSchema.CallToolResult call(
      Tool tool,
      McpSchema.CallToolRequest request,
      McpTransportContext context,
      Call.@Nullable Progress progress) {
    Answer answer = toolbox.call(tool, request.arguments(), identify(context, progress));
    String text = answer.text();
    // The host validates structured content, so it needs a tree. Wide numbers are strings in it.
    Object structured =
        answer.isStructured() ? JsonMapper.shared().readValue(text, Object.class) : null;
    return new McpSchema.CallToolResult(
        List.of(McpSchema.TextContent.builder(text).build()), answer.isError(), structured, null);
  }

  private Call identify(McpTransportContext context, Call.@Nullable Progress progress) {
    try {
      return new Call(callers == null ? null : callers.apply(context), "", progress);
    } catch (RuntimeException e) {
      Call refused = new Call(null, "", null);
      refused.refuse(
          e instanceof ToolException spoken
              ? spoken
              : new ToolException(
                  "The caller could not be identified (incident "
                      + Log.incident("callers", e)
                      + ")."));
      return refused;
    }
  }
}
