package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.output.file.ExportFile;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.access.AccessRules;
import dev.pagewright.engine.internal.tool.access.Gate;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.spi.Envelope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tools of a server, as one channel's callers see them. */
public final class ToolRegistry {
  private final Channel channel;
  private final Settings settings;
  private final Gate gate;
  private final List<ToolFamily> families = new ArrayList<>();
  private final Map<String, ToolFamily> familyOf = new HashMap<>();

  /** For a caller whom no rule denies anything. */
  private final Map<String, Tool> tools = new LinkedHashMap<>();

  public ToolRegistry(
      List<RepositoryMethod<?>> methods,
      Channel channel,
      Settings settings,
      @Nullable AccessRules rules,
      List<ToolInterceptor> interceptors,
      Supplier<ExportStore> exports) {
    this.channel = channel;
    this.settings = settings;

    List<String> names = new ArrayList<>();
    Map<String, RepositoryMethod<?>> byName = new LinkedHashMap<>();
    for (RepositoryMethod<?> method : methods) {
      byName.put(method.definition().name(), method);
      names.addAll(method.definition().toolNames());
    }
    this.gate = new Gate(channel.remote(), new ToolSelection(names, settings), rules, interceptors);
    Envelope ofReadTool = null;
    for (RepositoryMethod<?> method : methods) {
      ToolFamily family = new ToolFamily(method, byName, channel, settings, gate, exports);
      families.add(family);
      for (String name : method.definition().toolNames()) {
        requireUnused(name);
        familyOf.put(name, family);
      }
      tools.putAll(family.without(Set.of()));
      if (ofReadTool == null && family.offersReadTool()) {
        ofReadTool = method.definition().envelope();
      }
    }
    if (ofReadTool != null) {
      requireUnused(ReadTool.NAME);
      InlineLimit limit = InlineLimit.of(settings, channel);
      tools.put(ReadTool.NAME, new ReadTool(ofReadTool, settings, limit, exports, this::opens));
    }
  }

  private void requireUnused(String name) {
    if (familyOf.containsKey(name)) {
      throw new SetupException(
          "Two tools are named " + name + ". Give one another name in its @PaginatedTool.");
    }
  }

  public List<Descriptor> all() {
    return tools.values().stream().map(Tool::descriptor).toList();
  }

  /** Call it on the caller's thread. */
  public List<Descriptor> visibleTo(@Nullable Caller caller) {
    if (!channel.remote()) {
      return all();
    }
    Set<String> denied =
        gate.deniedAmong(
            families.stream().flatMap(family -> family.ruledNames().stream()).toList());
    List<Tool> allowed = new ArrayList<>();
    for (ToolFamily family : families) {
      allowed.addAll(family.listedFor(caller, denied).values());
    }
    if (tools.containsKey(ReadTool.NAME) && !familyOf.containsKey(ReadTool.NAME)) {
      allowed.add(tools.get(ReadTool.NAME));
    }
    return allowed.stream().map(Tool::descriptor).filter(tool -> permits(tool, caller)).toList();
  }

  public Gate gate() {
    return gate;
  }

  /** Returns whether the caller on this thread made this export, and could still make it. */
  public boolean opens(ExportFile file, @Nullable Caller caller) {
    ToolFamily family = familyOf.get(file.origin().tool());
    return file.isOpenTo(caller)
        && !gate.deniesFileOf(file.origin().otherTools())
        && (family == null || family.givesFiles(gate.deniedAmong(family.ruledNames())));
  }

  public @Nullable Descriptor find(@Nullable String name) {
    Tool found = tools.get(name);
    return found == null ? null : found.descriptor();
  }

  /** Returns the error text for a name that {@link #find} does not know. */
  public String unknown(String name, @Nullable Caller caller) {
    List<String> visible = visibleTo(caller).stream().map(Descriptor::name).toList();
    return "Unknown tool: " + Quoting.show(name) + "." + Spelling.suggestion(name, visible);
  }

  /** Returns whether a caller has the scopes to see and call a tool. */
  public boolean permits(Descriptor tool, @Nullable Caller caller) {
    return gate.hasScopes(tool.scopes(), caller);
  }

  /** Returns every scope that some tool needs. */
  public Set<String> scopes() {
    Set<String> scopes = new TreeSet<>();
    all().forEach(tool -> scopes.addAll(tool.scopes()));
    return scopes;
  }

  /** Reads a call's arguments. Whatever is wrong with the call becomes its answer when it runs. */
  public PreparedCall prepare(String name, Map<String, ?> arguments, Call call) {
    Tool known = tools.get(name);
    Caller caller = call.caller().orElse(null);
    if (known == null) {
      call.refuse(new ToolException(unknown(name, caller)));
      // The name is a stranger's text, and stays out of the log.
      return failing("unknown", call, requireNonNull(call.refusal()));
    }
    Tool tool;
    try {
      ToolFamily family = familyOf.get(name);
      tool = family == null ? known : family.admit(name, caller);
    } catch (ToolException refusal) {
      call.refuse(refusal);
      return failing(name, call, refusal);
    }
    try {
      Tool.Work work =
          tool.read(new ArgumentReader(name, tool.builtIns(), arguments, settings), call);
      return new PreparedCall(name, work.isScan(), channel.remote(), call, gate, work.answer());
    } catch (RuntimeException | Error e) {
      return failing(name, call, e);
    }
  }

  private PreparedCall failing(String name, Call call, Throwable failure) {
    return new PreparedCall(
        name,
        false,
        channel.remote(),
        call,
        gate,
        () -> {
          throw new CompletionException(failure);
        });
  }
}
