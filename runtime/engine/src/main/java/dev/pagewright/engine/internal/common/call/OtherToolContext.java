package dev.pagewright.engine.internal.common.call;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolContext;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A call as another tool sees it, whose rows it reads for a relation or a subquery. */
record OtherToolContext(Call call, String toolName) implements ToolContext {
  @Override
  public Optional<Caller> caller() {
    return call.caller();
  }

  @Override
  public Instant deadline() {
    return call.deadline();
  }

  @Override
  public Duration remaining() {
    return call.remaining();
  }

  @Override
  public boolean isCancelled() {
    return call.isCancelled();
  }

  @Override
  public void onCancel(AutoCloseable action) {
    call.onCancel(action);
  }

  @Override
  public void betweenBatches(Runnable action) {
    call.betweenBatches(action);
  }

  @Override
  public void warn(String text) {
    call.warn(text);
  }
}
