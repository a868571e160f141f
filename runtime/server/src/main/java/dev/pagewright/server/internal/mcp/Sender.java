package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.call.FileDelivery;
import dev.pagewright.runtime.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Who sent some messages, and how their calls are served.
 *
 * @param caller null on stdio, or with authentication off
 */
public record Sender(@Nullable Caller caller, FileDelivery delivery, Scheduler scheduler) {}
