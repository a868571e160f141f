package dev.pagewright.engine.internal.tool.host;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.output.file.ExportOptions;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.source.hiding.Jackson3View;
import dev.pagewright.engine.internal.source.hiding.LoadedRows;
import dev.pagewright.engine.internal.source.hiding.MapperView;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.access.AccessRules;
import dev.pagewright.engine.internal.tool.argument.ArgumentOptions;
import dev.pagewright.engine.internal.tool.call.CallRunner;
import dev.pagewright.engine.internal.tool.call.Channel;
import dev.pagewright.engine.internal.tool.call.Descriptor;
import dev.pagewright.engine.internal.tool.call.ToolOptions;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.engine.internal.tool.check.Checker;
import dev.pagewright.engine.internal.tool.plan.AggregateOptions;
import dev.pagewright.engine.internal.tool.plan.RelationCheck;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.CheckReport;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolHost;
import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.internal.ServerSpec;
import dev.pagewright.runtime.internal.ToolEngine;
import dev.pagewright.runtime.spi.GeneratedTool;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A built server. It owns the threads and the export store that all its channels share. */
public final class Engine implements ToolEngine {
  public static final List<Option<?>> OPTIONS =
      Option.join(
          ToolOptions.ALL,
          AggregateOptions.ALL,
          ExportOptions.ALL,
          ArgumentOptions.ALL,
          List.of(Secret.OPTION));

  private static final int MANY_TOOLS = 40;

  private final ServerSpec spec;
  private final Settings settings;
  private final ServerThreads threads;
  private final List<RepositoryMethod<?>> methods = new ArrayList<>();
  private final CallRunner runner;
  private final AtomicBoolean hasAdvised = new AtomicBoolean();
  private volatile ToolRegistry local;
  private @Nullable ExportStore exports;
  private volatile @Nullable AccessRules rules;

  public Engine(ServerSpec spec, Settings settings, ServerThreads threads) {
    this.spec = spec;
    this.threads = threads;
    this.settings = settings;
    this.runner = new CallRunner(settings, threads);
    List<MapperView.Source> hosts = new ArrayList<>();
    for (ToolInterceptor interceptor : spec.interceptors()) {
      if (interceptor instanceof MapperView.Source host) {
        hosts.add(host);
      }
    }
    for (GeneratedTool<?> generated : spec.tools()) {
      methods.add(new RepositoryMethod<>(generated, spec.mapper(), hosts));
    }
    checkRelations();
    this.local = toolsFor(Channel.LOCAL);

    checkFields(spec.mapper() == null ? List.of() : List.of(new Jackson3View(spec.mapper())));
  }

  /** Most servers have none, and then load nothing for them. */
  private void checkRelations() {
    for (RepositoryMethod<?> method : methods) {
      if (!method.definition().relations().isEmpty() || !method.definition().terms().isEmpty()) {
        RelationCheck.run(methods, spec.isPartial());
        return;
      }
    }
  }

  /**
   * Throws if a tool that is on exposes a field that its classes, or these mappers, withhold. An
   * association that they withhold ceases to be a relation.
   */
  public void checkFields(List<MapperView> mappers) {
    for (RepositoryMethod<?> method : methods) {
      if (method.dropWithheldAssociations(mappers)) {
        local = toolsFor(Channel.LOCAL);
      }
      for (String name : method.definition().toolNames()) {
        if (local.serves(name)) {
          LoadedRows.check(method.definition().name(), method.type().writer(), mappers);
          break;
        }
      }
    }
  }

  /** Returns what stands behind a server, for Pagewright's own hosts. */
  public static Engine of(PagewrightServer server) {
    return ((EngineHost) server.host()).engine();
  }

  /** Sets the rules of each channel that is opened from now on. */
  public void restrict(AccessRules rules) {
    this.rules = rules;
  }

  public ServerSpec spec() {
    return spec;
  }

  public Settings settings() {
    return settings;
  }

  public ServerThreads threads() {
    return threads;
  }

  public CallRunner runner() {
    return runner;
  }

  public List<ToolDefinition> definitions() {
    return methods.stream().map(RepositoryMethod::definition).toList();
  }

  /** Returns the tools of {@link Channel#LOCAL}. */
  public ToolRegistry localTools() {
    return local;
  }

  public ToolRegistry toolsFor(Channel channel) {
    return new ToolRegistry(methods, channel, settings, rules, spec.interceptors(), this::exports);
  }

  public synchronized ExportStore exports() {
    if (exports == null) {
      exports = new ExportStore(settings, threads);
    }
    return exports;
  }

  /** Starts to sweep the export folder, once the first requests have had the machine. */
  public void sweepInBackground() {
    adviseOnManyTools();
    Future<?> unused =
        threads.after(
            Duration.ofSeconds(1),
            () -> {
              if (definitions().stream()
                  .anyMatch(tool -> tool.export() != null || tool.aggregate() != null)) {
                exports().keepSwept();
              }
            });
  }

  /** Only once it serves, as the log may share its stream with the output of a command. */
  private void adviseOnManyTools() {
    int count = local.all().size();
    if (count > MANY_TOOLS && !hasAdvised.getAndSet(true)) {
      Log.info(
          "This server lists "
              + count
              + " tools, which is more than some clients take. With --tool-style=compact (in Spring Boot, pagewright.tool-style=compact) it lists four.");
    }
  }

  @Override
  public List<String> toolNames() {
    return local.all().stream().map(Descriptor::name).toList();
  }

  @Override
  public ToolResult call(String tool, Map<String, ?> arguments) {
    return runner.call(
        local.prepare(tool, requireNonNullElse(arguments, Map.of()), Call.local(threads)));
  }

  @Override
  public CheckReport check(String tool, Map<String, ?> filters) {
    List<String> names = definitions().stream().map(ToolDefinition::name).toList();
    return names.contains(tool)
        ? Checker.check(
            methods.get(names.indexOf(tool)), filters, settings, runner, local.gate(), threads)
        : Checker.failed(tool, "There is no such page tool." + Spelling.suggestion(tool, names));
  }

  @Override
  public ToolHost host() {
    adviseOnManyTools();
    return new EngineHost(this, null);
  }

  @Override
  public void close() {
    runner.close();
    threads.close();
  }
}
