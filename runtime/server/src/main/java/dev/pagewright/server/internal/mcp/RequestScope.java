package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.tool.call.PreparedCall;
import dev.pagewright.runtime.Caller;
import io.modelcontextprotocol.common.McpTransportContext;
import org.jspecify.annotations.Nullable;

/**
 * What the SDK's handlers need to know of a request, which reaches them in its transport context.
 *
 * @param toolCall null unless the request calls a tool that exists
 */
record RequestScope(@Nullable Caller caller, @Nullable PreparedCall toolCall) {
  static final String KEY = "dev.pagewright.request";

  static RequestScope of(McpTransportContext context) {
    return (RequestScope) context.get(KEY);
  }
}
