package dev.pagewright.runtime.mcp;

import dev.pagewright.runtime.call.Call;
import dev.pagewright.runtime.tool.Tool;

/** Finds a thread for a tool call. */
public interface Scheduler {
  /** Runs the work on another thread, or throws a {@link ToolException} to refuse the call. */
  void submit(Tool tool, Call call, Runnable work);
}
