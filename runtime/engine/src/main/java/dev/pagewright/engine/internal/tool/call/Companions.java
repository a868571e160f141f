package dev.pagewright.engine.internal.tool.call;

import org.jspecify.annotations.Nullable;

/**
 * The tools that a hint may point to. A name is null if there is no such tool, or it is off.
 *
 * @param hasReadTool whether {@code read_tool_result} is there for a file
 */
record Companions(@Nullable String aggregate, @Nullable String export, boolean hasReadTool) {
  /** Returns what a page that is not the whole result advises. */
  String pageAdvice() {
    if (aggregate == null) {
      return export == null ? "" : "For every row call " + export + ".";
    }
    return "For totals call "
        + aggregate
        + (export == null ? "." : "; for every row, " + export + ".");
  }
}
