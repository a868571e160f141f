package dev.pagewright.engine.internal.tool;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.argument.ArgumentReader;
import dev.pagewright.engine.internal.argument.Spelling;
import dev.pagewright.engine.internal.call.Call;
import dev.pagewright.engine.internal.config.Settings;
import dev.pagewright.engine.internal.export.ExportStore;
import dev.pagewright.engine.internal.paging.RepositoryMethod;
import dev.pagewright.engine.internal.plan.Plan;
import dev.pagewright.engine.internal.plan.PlanReader;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.ArrayList;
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
  private final Map<String, Tool> tools = new LinkedHashMap<>();
  private final Map<String, Descriptor> descriptors = new LinkedHashMap<>();

  public ToolRegistry(
      List<RepositoryMethod<?>> methods,
      Channel channel,
      Settings settings,
      Supplier<ExportStore> exports) {
    this.channel = channel;
    this.settings = settings;
    ToolSelection selection = new ToolSelection(namesOf(methods), settings);
    List<List<Tool>> families = new ArrayList<>();
    boolean readsFiles = false;
    for (RepositoryMethod<?> method : methods) {
      Companions companions =
          selection.companionsOf(
              method.definition(),
              channel.offersReadTool(settings) && method.definition().export() != null);
      families.add(toolsOf(method, companions, exports));
      readsFiles |= companions.hasReadTool();
    }
    if (readsFiles) {
      families.add(List.of(new ReadTool(settings, InlineLimit.of(settings, channel), exports)));
    }
    for (List<Tool> family : families) {
      for (Tool tool : family) {
        add(tool);
      }
    }
    if (selection.turnsAnyOff()) {
      select(selection, families);
    }
  }

  private static List<String> namesOf(List<RepositoryMethod<?>> methods) {
    List<String> names = new ArrayList<>();
    for (RepositoryMethod<?> method : methods) {
      ToolDefinition tool = method.definition();
      names.add(tool.name());
      if (tool.aggregate() != null) {
        names.add(tool.name() + "_aggregate");
      }
      if (tool.export() != null) {
        names.add(tool.name() + "_export");
      }
    }
    return names;
  }

  private List<Tool> toolsOf(
      RepositoryMethod<?> method, Companions companions, Supplier<ExportStore> exports) {
    ToolDefinition definition = method.definition();
    InlineLimit limit = InlineLimit.of(settings, channel);
    PlanReader plans =
        new PlanReader(
            definition,
            method.type().columns(),
            settings.get(ToolOptions.TIME_ZONE),
            companions.aggregate());
    Exporter exporter = new Exporter(definition, companions, settings, channel, exports);
    List<Tool> family = new ArrayList<>();
    family.add(new PageTool(method, companions.pageAdvice(), plans, settings, limit));
    ToolDefinition.Listing aggregate = definition.aggregate();
    if (aggregate != null) {
      family.add(new AggregateTool(method, aggregate, plans, settings, limit, exporter));
    }
    ToolDefinition.Listing export = definition.export();
    if (export != null) {
      family.add(new ExportTool(method, export, plans, settings, exporter));
    }
    return family;
  }

  private void add(Tool tool) {
    String name = tool.descriptor().name();
    if (tools.put(name, tool) != null) {
      throw new SetupException(
          "Two tools are named " + name + ". Give one another name in its @PaginatedTool.");
    }
    descriptors.put(name, tool.descriptor());
  }

  private void select(ToolSelection selection, List<List<Tool>> families) {
    OffToolMentions mentions =
        new OffToolMentions(all().stream().filter(tool -> !selection.isOn(tool.name())).toList());
    for (List<Tool> family : families) {
      List<Descriptor> siblings = family.stream().map(Tool::descriptor).toList();
      siblings.forEach(tool -> descriptors.put(tool.name(), mentions.removeFrom(tool, siblings)));
    }
    tools.keySet().removeIf(name -> !selection.isOn(name));
    descriptors.keySet().retainAll(tools.keySet());
  }

  public List<Descriptor> all() {
    return List.copyOf(descriptors.values());
  }

  public List<Descriptor> visibleTo(@Nullable Caller caller) {
    return channel.remote() ? all().stream().filter(tool -> permits(tool, caller)).toList() : all();
  }

  public @Nullable Descriptor find(@Nullable String name) {
    return descriptors.get(name);
  }

  /** Returns the error text for a name that {@link #find} does not know. */
  public String unknown(String name, @Nullable Caller caller) {
    List<String> visible = visibleTo(caller).stream().map(Descriptor::name).toList();
    return "Unknown tool: " + ArgumentReader.show(name) + "." + Spelling.suggestion(name, visible);
  }

  /** Returns whether a caller may see and call a tool. */
  public boolean permits(Descriptor tool, @Nullable Caller caller) {
    List<String> needed = tool.scopes();
    return !channel.remote()
        || needed.isEmpty()
        || (caller != null && caller.scopes().containsAll(needed));
  }

  /** Returns every scope that some tool needs. */
  public Set<String> scopes() {
    Set<String> scopes = new TreeSet<>();
    all().forEach(tool -> scopes.addAll(tool.scopes()));
    return scopes;
  }

  /** Reads a call's plan. Whatever is wrong with the call becomes its answer when it runs. */
  public PreparedCall prepare(String name, Map<String, ?> arguments, Call call) {
    Tool tool = tools.get(name);
    Caller caller = call.caller().orElse(null);
    if (tool == null) {
      call.refuse(new ToolException(unknown(name, caller)));
      // The name is a stranger's text, and stays out of the log.
      return failing("unknown", call, requireNonNull(call.refusal()));
    }
    if (!permits(tool.descriptor(), caller)) {
      call.refuse(
          new ToolException(
              "This tool needs the scopes: " + String.join(" ", tool.descriptor().scopes()) + "."));
      return failing(name, call, requireNonNull(call.refusal()));
    }
    ArgumentReader reader = new ArgumentReader(name, tool.builtIns(), arguments, settings);
    try {
      Plan plan = tool.plan(reader);
      // An interceptor may run the work again.
      return new PreparedCall(
          name,
          plan.isScan(),
          channel.remote(),
          call,
          () -> tool.answer(plan, reader.copy(), call));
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
        () -> {
          throw new CompletionException(failure);
        });
  }
}
