package dev.pagewright.engine.internal.tool.access;

import dev.pagewright.runtime.ToolInterceptor;

/** An interceptor of Pagewright's own. A query that was made within it may run after it. */
public interface OwnInterceptor extends ToolInterceptor {
  /** Returns whether it sets up a whole call, which the reads of other tools then share. */
  default boolean isOncePerCall() {
    return false;
  }
}
