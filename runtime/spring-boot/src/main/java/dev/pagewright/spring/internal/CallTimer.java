package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolResult;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import org.jspecify.annotations.Nullable;

/** Times each call, by tool and outcome. */
final class CallTimer implements OwnInterceptor {
  private final @Nullable MeterRegistry meters;

  CallTimer(@Nullable MeterRegistry meters) {
    this.meters = meters;
  }

  @Override
  public boolean isOncePerCall() {
    return true;
  }

  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    if (meters == null) {
      return call.proceed();
    }
    Timer.Sample started = Timer.start(meters);
    String outcome = "error";
    try {
      ToolResult result = call.proceed();
      outcome = result.isError() ? "error" : "ok";
      return result;
    } finally {
      started.stop(
          meters.timer("pagewright.calls", "tool", context.toolName(), "outcome", outcome));
    }
  }
}
