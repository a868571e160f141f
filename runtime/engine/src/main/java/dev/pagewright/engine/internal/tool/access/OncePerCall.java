package dev.pagewright.engine.internal.tool.access;

import dev.pagewright.runtime.ToolInterceptor;

/**
 * An interceptor of Pagewright's own that sets up a call, which the reads of other tools then
 * share.
 */
public interface OncePerCall extends ToolInterceptor {}
