package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.tool.call.PreparedCall;

/** Finds a thread for a tool call. */
public interface Scheduler {
  /**
   * Has the work run once the messages are taken, or throws a {@code ToolException} to refuse the
   * call.
   */
  void submit(PreparedCall call, Runnable work);
}
