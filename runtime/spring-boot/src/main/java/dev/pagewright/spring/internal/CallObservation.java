package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolResult;
import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationRegistry;

/** Makes each call an observation, so that a trace has the call's statements below it. */
final class CallObservation implements OwnInterceptor {
  static final String NAME = "pagewright.tool.call";

  private final ObservationRegistry registry;

  CallObservation(ObservationRegistry registry) {
    this.registry = registry;
  }

  @Override
  public boolean isOncePerCall() {
    return true;
  }

  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    Observation observation =
        Observation.createNotStarted(NAME, registry)
            .contextualName("tools/call " + context.toolName())
            .lowCardinalityKeyValue("tool", context.toolName())
            .start();
    boolean succeeded = false;
    Observation.Scope scope = observation.openScope();
    try (scope) {
      ToolResult result = call.proceed();
      succeeded = !result.isError();
      return result;
    } finally {
      if (!succeeded) {
        // The real failure's message may quote an argument.
        observation.error(new ToolException("The call failed."));
      }
      observation.lowCardinalityKeyValue("outcome", succeeded ? "ok" : "error").stop();
    }
  }
}
