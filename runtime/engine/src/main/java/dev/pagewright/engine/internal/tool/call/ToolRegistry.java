package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;

import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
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
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

  /** What callers can name: these tools, or in the compact style those that stand for them. */
  private final Map<String, Descriptor> listed = new LinkedHashMap<>();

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
    if (isCompact()) {
      listCompactly();
    } else {
      tools.forEach((name, tool) -> listed.put(name, tool.descriptor()));
    }
    if (ofReadTool != null) {
      InlineLimit limit = InlineLimit.of(settings, channel);
      add(new ReadTool(ofReadTool, settings, limit, exports, this::opens));
    }
  }

  private boolean isCompact() {
    return settings.get(ToolOptions.COMPACT);
  }

  private void listCompactly() {
    add(new DescribeTool(this::readableBy));
    for (ToolKind kind : ToolKind.values()) {
      List<Descriptor> ofKind =
          families.stream()
              .flatMap(family -> Stream.ofNullable(tools.get(family.nameOf(kind))))
              .map(Tool::descriptor)
              .toList();
      if (!ofKind.isEmpty()) {
        listed.put(
            CompactTools.nameOf(kind),
            CompactTools.standingFor(ofKind, kind, channel.givesFiles()));
      }
    }
  }

  private void add(Tool tool) {
    String name = tool.descriptor().name();
    requireUnused(name);
    tools.put(name, tool);
    listed.put(name, tool.descriptor());
  }

  private void requireUnused(String name) {
    if (familyOf.containsKey(name)) {
      throw new SetupException(
          "Two tools are named " + name + ". Give one another name in its @PaginatedTool.");
    }
  }

  public List<Descriptor> all() {
    return List.copyOf(listed.values());
  }

  /** Call it on the caller's thread. */
  public List<Descriptor> visibleTo(@Nullable Caller caller) {
    if (!channel.remote() || isCompact()) {
      return all();
    }
    List<Descriptor> visible = new ArrayList<>();
    readableBy(caller).forEach(data -> visible.addAll(data.tools().values()));
    if (listed.containsKey(ReadTool.NAME) && !familyOf.containsKey(ReadTool.NAME)) {
      visible.add(listed.get(ReadTool.NAME));
    }
    return visible;
  }

  private List<Dataset> readableBy(@Nullable Caller caller) {
    Set<String> denied =
        gate.deniedAmong(
            families.stream().flatMap(family -> family.ruledNames().stream()).toList());
    List<Dataset> readable = new ArrayList<>();
    for (ToolFamily family : families) {
      Map<String, Tool> served = family.listedFor(caller, denied);
      Map<ToolKind, Descriptor> byKind = new EnumMap<>(ToolKind.class);
      for (ToolKind kind : ToolKind.values()) {
        Tool tool = served.get(family.nameOf(kind));
        if (tool != null && permits(tool.descriptor(), caller)) {
          byKind.put(kind, tool.descriptor());
        }
      }
      if (!byKind.isEmpty()) {
        readable.add(new Dataset(family.method(), byKind));
      }
    }
    return readable;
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
    return listed.get(name);
  }

  /** Returns whether a method's tool is on, in either style. */
  public boolean serves(String name) {
    return tools.containsKey(name);
  }

  /** Returns the error text for a name that {@link #find} does not know. */
  public String unknown(String name, @Nullable Caller caller) {
    List<String> visible = visibleTo(caller).stream().map(Descriptor::name).toList();
    return "Unknown tool: "
        + Quoting.show(name)
        + "."
        + Spelling.suggestion(name, visible)
        + (isCompact() ? " Call describe_data for what there is to read, and how." : "");
  }

  /** Returns whether a caller has the scopes to see and call a tool. */
  public boolean permits(Descriptor tool, @Nullable Caller caller) {
    return gate.hasScopes(tool.scopes(), caller);
  }

  /** Returns every scope that some tool needs. */
  public Set<String> scopes() {
    Set<String> scopes = new TreeSet<>();
    tools.values().forEach(tool -> scopes.addAll(tool.descriptor().scopes()));
    return scopes;
  }

  /** Reads a call's arguments. Whatever is wrong with the call becomes its answer when it runs. */
  public PreparedCall prepare(String name, Map<String, ?> arguments, Call call) {
    Caller caller = call.caller().orElse(null);
    if (!listed.containsKey(name)) {
      call.refuse(new ToolException(unknown(name, caller)));
      // The name is a stranger's text, and stays out of the log.
      return failing("unknown", call, requireNonNull(call.refusal()));
    }
    ToolKind standsFor = isCompact() ? CompactTools.kindOf(name) : null;
    Tool tool;
    try {
      String own = standsFor == null ? name : ownTool(standsFor, arguments, caller);
      ToolFamily family = familyOf.get(own);
      tool = family == null ? requireNonNull(tools.get(own)) : family.admit(own, caller);
    } catch (ToolException refusal) {
      call.refuse(refusal);
      return failing(name, call, refusal);
    }
    // Interceptors, the log and the timer know a call by its method's own tool.
    String own = tool.descriptor().name();
    try {
      ArgumentReader reader = new ArgumentReader(name, tool.builtIns(), arguments, settings);
      if (standsFor != null) {
        reader.readCompactly(CompactTools.FROM, tool.descriptor().output() != null);
      }
      Tool.Work work = tool.read(reader, call);
      return new PreparedCall(own, work.isScan(), channel.remote(), call, gate, work.answer());
    } catch (RuntimeException | Error e) {
      return failing(own, call, e);
    }
  }

  /** Returns the tool that a compact call stands for, or throws as if for data that isn't there. */
  private String ownTool(ToolKind kind, Map<String, ?> arguments, @Nullable Caller caller) {
    Object from = arguments.get(CompactTools.FROM);
    ToolFamily named = familyOf.get(String.valueOf(from));
    // The usual call asks no other method's rules.
    if (named != null
        && named.nameOf(ToolKind.PAGE).equals(from)
        && serves(named.nameOf(kind))
        && gate.admits(named.method().definition(), named.nameOf(kind), caller)) {
      return named.nameOf(kind);
    }
    ArgumentReader reader =
        new ArgumentReader(
            CompactTools.nameOf(kind),
            Set.of(),
            from == null ? Map.of() : Map.of(CompactTools.FROM, from),
            settings);
    Descriptor tool =
        reader.required(
            CompactTools.FROM,
            "a name that describe_data gives",
            name -> Dataset.named(reader.values().text(name), readableBy(caller)).toolOf(kind));
    reader.finish();
    return requireNonNull(tool).name();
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
