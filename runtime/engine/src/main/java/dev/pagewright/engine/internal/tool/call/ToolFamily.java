package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.access.AccessRules;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The tools of one method. What they say of each other depends on which of them a caller has. */
final class ToolFamily {
  private final RepositoryMethod<?> method;
  private final Channel channel;
  private final Settings settings;
  private final ToolSelection selection;
  private final Supplier<ExportStore> exports;
  private final Map<Set<String>, Map<String, ServedTool>> byDenied = new ConcurrentHashMap<>();

  ToolFamily(
      RepositoryMethod<?> method,
      Channel channel,
      Settings settings,
      ToolSelection selection,
      Supplier<ExportStore> exports) {
    this.method = method;
    this.channel = channel;
    this.settings = settings;
    this.selection = selection;
    this.exports = exports;
  }

  /** Returns the names that access rules decide on. */
  List<String> ruledNames() {
    return AccessRules.namesOf(method.definition().name());
  }

  /** Returns the tools that are on, for a caller who is denied these. */
  Map<String, ServedTool> without(Set<String> denied) {
    Map<String, ServedTool> served = byDenied.get(denied);
    if (served == null) {
      served = serve(denied);
      byDenied.put(denied, served);
    }
    return served;
  }

  /** An aggregate that is grouped by every field would be an export by another name. */
  boolean givesFiles(Set<String> denied) {
    return channel.givesFiles() && !denied.contains(method.definition().name() + "_export");
  }

  boolean offersReadTool() {
    return channel.offersReadTool(settings)
        && method.definition().export() != null
        && selection.isOn(ReadTool.NAME);
  }

  private Map<String, ServedTool> serve(Set<String> denied) {
    List<String> on = new ArrayList<>();
    for (String name : method.definition().toolNames()) {
      if (selection.isOn(name) && !denied.contains(name)) {
        on.add(name);
      }
    }
    String name = method.definition().name();
    List<Tool> tools =
        toolsWith(
            new Companions(
                on.contains(name + "_aggregate") ? name + "_aggregate" : null,
                on.contains(name + "_export") ? name + "_export" : null,
                offersReadTool()),
            new Channel(channel.inlineBytes(), givesFiles(denied), channel.remote()));
    List<Descriptor> all = new ArrayList<>();
    List<Descriptor> off = new ArrayList<>();
    for (Tool tool : tools) {
      all.add(tool.descriptor());
      if (!on.contains(tool.descriptor().name())) {
        off.add(tool.descriptor());
      }
    }
    Map<String, ServedTool> served = new LinkedHashMap<>();
    for (Tool tool : tools) {
      Descriptor whole = tool.descriptor();
      if (on.contains(whole.name())) {
        Descriptor listed = off.isEmpty() ? whole : new OffToolMentions(off).removeFrom(whole, all);
        served.put(whole.name(), new ServedTool(tool, listed));
      }
    }
    return served;
  }

  private List<Tool> toolsWith(Companions companions, Channel reached) {
    ToolDefinition definition = method.definition();
    InlineLimit limit = InlineLimit.of(settings, reached);
    PlanReader plans =
        new PlanReader(method, settings.get(ToolOptions.TIME_ZONE), companions.aggregate());
    Exporter exporter = new Exporter(definition, companions, settings, reached, exports);
    List<Tool> tools = new ArrayList<>();
    tools.add(new PageTool(method, companions.pageAdvice(), plans, settings, limit));
    ToolDefinition.Listing aggregate = definition.aggregate();
    if (aggregate != null) {
      tools.add(new AggregateTool(method, aggregate, plans, settings, limit, exporter));
    }
    ToolDefinition.Listing export = definition.export();
    if (export != null) {
      tools.add(new ExportTool(method, export, plans, settings, exporter));
    }
    return tools;
  }
}
