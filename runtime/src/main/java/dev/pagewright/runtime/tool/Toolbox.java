package dev.pagewright.runtime.tool;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.argument.ArgumentReader;
import dev.pagewright.runtime.argument.Spelling;
import dev.pagewright.runtime.call.Answer;
import dev.pagewright.runtime.call.Background;
import dev.pagewright.runtime.call.Call;
import dev.pagewright.runtime.config.SetupException;
import dev.pagewright.runtime.export.ExportStore;
import dev.pagewright.runtime.spi.GeneratedTool;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The tools of a server, as one channel's callers see them. */
public final class Toolbox {
  private final ServerSpec spec;
  private final Channel channel;
  private final Facilities facilities;
  private final Runner runner;
  private final Map<String, Tool> tools = new LinkedHashMap<>();
  private final Map<String, Source<?>> sources = new LinkedHashMap<>();

  public Toolbox(ServerSpec spec, Channel channel) {
    this.spec = spec;
    this.channel = channel;
    this.facilities = new Facilities(spec.settings(), channel);
    this.runner = new Runner(spec.interceptors(), spec.settings(), channel.remote());
    for (GeneratedTool<?> generated : spec.tools()) {
      addToolsOf(new Source<>(generated, spec.mapper()));
    }
    if (facilities.offersReadTool() && hasExports()) {
      add(new ReadTool(facilities));
    }
  }

  private <R> void addToolsOf(Source<R> source) {
    add(new PageTool<>(source, facilities));
    sources.put(source.definition().name(), source);
    ToolDefinition.Listing aggregate = source.definition().aggregate();
    if (aggregate != null) {
      add(new AggregateTool<>(source, aggregate, facilities));
    }
    ToolDefinition.Listing export = source.definition().export();
    if (export != null) {
      add(new ExportTool<>(source, export, facilities));
    }
  }

  private void add(Tool tool) {
    String name = tool.card().name();
    if (tools.put(name, tool) != null) {
      throw new SetupException(
          "Two tools are named " + name + ". Give one another name in its @PaginatedTool.");
    }
  }

  private boolean hasExports() {
    return sources.values().stream().anyMatch(source -> source.definition().export() != null);
  }

  public ServerSpec spec() {
    return spec;
  }

  public Collection<Tool> tools() {
    return Collections.unmodifiableCollection(tools.values());
  }

  /** Returns each annotated method, under the name of its page tool. */
  public Map<String, Source<?>> sources() {
    return Collections.unmodifiableMap(sources);
  }

  public @Nullable Tool find(String name) {
    return tools.get(name);
  }

  /** Returns the error text for a name that {@link #find} does not know. */
  public String unknown(String name, @Nullable Caller caller) {
    List<String> visible =
        tools.values().stream()
            .filter(tool -> permits(tool, caller))
            .map(tool -> tool.card().name())
            .toList();
    return "Unknown tool: " + ArgumentReader.show(name) + "." + Spelling.suggestion(name, visible);
  }

  /** Returns whether a caller may see and call a tool. */
  public boolean permits(Tool tool, @Nullable Caller caller) {
    List<String> needed = tool.card().scopes();
    return !channel.remote()
        || needed.isEmpty()
        || (caller != null && caller.scopes().containsAll(needed));
  }

  /** Returns every scope that some tool needs. */
  public Set<String> scopes() {
    Set<String> scopes = new TreeSet<>();
    tools.values().forEach(tool -> scopes.addAll(tool.card().scopes()));
    return scopes;
  }

  public ExportStore exports() {
    return facilities.exports();
  }

  /** Starts to sweep the export folder, off the current thread. */
  public void sweepInBackground() {
    Background.run(
        () -> {
          if (hasExports()) {
            exports().keepSwept();
          }
        });
  }

  /**
   * Runs a call on the current thread, and gives {@code reply} its answer exactly once: from
   * another thread if the call times out, so that a query that ignores interrupts does not hold up
   * the error.
   */
  public void run(
      Tool tool, @Nullable Map<String, ?> arguments, Call call, Consumer<Answer> reply) {
    if (!permits(tool, call.caller().orElse(null))) {
      call.refuse(
          new ToolException(
              "This tool needs the scopes: " + String.join(" ", tool.card().scopes()) + "."));
    }
    runner.run(tool, arguments == null ? Map.of() : arguments, call, reply);
  }

  /** Runs a call on the current thread, and returns its answer once the work has stopped. */
  public Answer call(Tool tool, @Nullable Map<String, ?> arguments, Call call) {
    CompletableFuture<Answer> answer = new CompletableFuture<>();
    run(tool, arguments, call, answer::complete);
    return answer.join();
  }

  /** As {@link #call(Tool, Map, Call)}; an unknown name gives an error answer. */
  public Answer call(String name, Map<String, ?> arguments, Call call) {
    Tool tool = find(name);
    return tool == null ? Answer.error(unknown(name, null)) : call(tool, arguments, call);
  }
}
