package dev.pagewright.engine.internal.tool.host;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.FileDelivery;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.tool.call.Channel;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolCall;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolDescriptor;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolHost;
import dev.pagewright.runtime.ToolResult;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tools for a host that has its own protocol, and its own threads. */
final class EngineHost implements ToolHost {
  private final Engine engine;
  private final @Nullable FileDelivery delivery;
  private final ToolRegistry tools;

  EngineHost(Engine engine, @Nullable FileDelivery delivery) {
    this.engine = engine;
    this.delivery = delivery;
    this.tools =
        engine.toolsFor(new Channel(Channel.PORTABLE_INLINE_BYTES, delivery != null, true));
  }

  Engine engine() {
    return engine;
  }

  @Override
  public ToolHost localFiles() {
    return new EngineHost(engine, FileDelivery.BY_PATH);
  }

  @Override
  public ToolHost linkedFiles(BiFunction<Path, ToolContext, URI> publish) {
    return new EngineHost(
        engine,
        (file, expiresAt, call) ->
            new FileDelivery.Link("url", publish.apply(file, call).toString(), expiresAt));
  }

  @Override
  public List<ToolDescriptor> tools() {
    return List.copyOf(tools.all());
  }

  @Override
  public List<ToolDescriptor> tools(@Nullable Caller caller) {
    return List.copyOf(tools.visibleTo(caller));
  }

  @Override
  public ToolCall newCall(String tool, Map<String, ?> arguments) {
    return new HostCall(requireNonNull(tool, "tool"), requireNonNull(arguments, "arguments"));
  }

  private final class HostCall implements ToolCall {
    private final String tool;
    private final Map<String, ?> arguments;
    private final AtomicBoolean begun = new AtomicBoolean();
    private volatile Supplier<@Nullable Caller> caller = () -> null;
    private volatile @Nullable Progress progress;
    private volatile @Nullable Call running;
    private volatile boolean cancelled;

    HostCall(String tool, Map<String, ?> arguments) {
      this.tool = tool;
      this.arguments = arguments;
    }

    @Override
    public ToolCall caller(Supplier<@Nullable Caller> caller) {
      this.caller = requireNonNull(caller);
      return this;
    }

    @Override
    public ToolCall progress(Progress listener) {
      this.progress = requireNonNull(listener);
      return this;
    }

    @Override
    public ToolResult run() {
      if (begun.getAndSet(true)) {
        throw new IllegalStateException("A call runs only once. Make another with newCall.");
      }
      Call call = identified();
      running = call;
      if (cancelled) {
        cancel();
      }
      return engine.runner().call(tools.prepare(tool, arguments, call));
    }

    private Call identified() {
      try {
        return new Call(caller.get(), delivery, progress, engine.threads());
      } catch (RuntimeException e) {
        Call refused = new Call(null, null, null, engine.threads());
        refused.refuse(
            e instanceof ToolException spoken
                ? spoken
                : new ToolException(
                    "The caller could not be identified (incident "
                        + Log.incident("callers", e)
                        + ")."));
        return refused;
      }
    }

    @Override
    public void cancel() {
      cancelled = true;
      Call call = running;
      if (call != null) {
        call.stop(Call.Stop.CANCELLED);
      }
    }
  }
}
