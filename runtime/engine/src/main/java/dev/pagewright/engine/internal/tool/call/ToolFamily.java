package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.access.AccessRules;
import dev.pagewright.engine.internal.tool.access.Gate;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.spi.Offer;
import dev.pagewright.runtime.spi.Registration;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tools of one method. What they say of each other depends on which of them a caller has. */
final class ToolFamily {
  private final RepositoryMethod<?> method;
  private final Map<String, RepositoryMethod<?>> methods;
  private final Channel channel;
  private final Settings settings;
  private final Gate gate;
  private final Supplier<ExportStore> exports;
  private final Map<Set<String>, Map<String, Tool>> byDenied = new ConcurrentHashMap<>();

  ToolFamily(
      RepositoryMethod<?> method,
      Map<String, RepositoryMethod<?>> methods,
      Channel channel,
      Settings settings,
      Gate gate,
      Supplier<ExportStore> exports) {
    this.method = method;
    this.methods = methods;
    this.channel = channel;
    this.settings = settings;
    this.gate = gate;
    this.exports = exports;
  }

  /** Returns one of its tools as this caller has it, or throws the refusal. */
  Tool admit(String tool, @Nullable Caller caller) {
    return requireNonNull(without(gate.admit(method.definition(), tool, caller)).get(tool));
  }

  /** Returns the names that access rules decide on. */
  List<String> ruledNames() {
    return AccessRules.namesOf(method.definition().name());
  }

  /** Returns the tools that are on, for a caller who is denied these. */
  Map<String, Tool> without(Set<String> denied) {
    Map<String, Tool> served = byDenied.get(denied);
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
        && gate.isOn(ReadTool.NAME);
  }

  private Map<String, Tool> serve(Set<String> denied) {
    ToolDefinition all = method.definition();
    Offer offer =
        new Offer(
            isOn(all.page(), denied),
            isOn(all.aggregate(), denied),
            isOn(all.export(), denied),
            givesFiles(denied));
    ToolDefinition definition = method.definition(offer);
    Registration aggregate = offer.hasAggregate() ? definition.aggregate() : null;
    Registration export = offer.hasExport() ? definition.export() : null;
    Companions companions =
        new Companions(
            aggregate == null ? null : aggregate.name(),
            export == null ? null : export.name(),
            offersReadTool());
    Channel reached = new Channel(channel.inlineBytes(), offer.hasFiles(), channel.remote());
    InlineLimit limit = InlineLimit.of(settings, reached);
    PlanReader plans =
        new PlanReader(
            method,
            settings.get(ToolOptions.TIME_ZONE),
            settings,
            companions.aggregate(),
            methods,
            gate);
    Exporter exporter = new Exporter(all, companions, settings, reached, gate, exports);

    Map<String, Tool> tools = new LinkedHashMap<>();
    if (offer.hasPage()) {
      Descriptor listed = Descriptor.of(definition.page(), all.outputSchema(), all.scopes());
      tools.put(
          listed.name(),
          new PageTool(method, listed, companions.pageAdvice(), plans, settings, limit));
    }
    if (aggregate != null) {
      Descriptor listed = Descriptor.of(aggregate, null, all.scopes());
      tools.put(listed.name(), new AggregateTool(method, listed, plans, settings, limit, exporter));
    }
    if (export != null) {
      Descriptor listed = Descriptor.of(export, null, all.scopes());
      tools.put(listed.name(), new ExportTool(method, listed, plans, settings, exporter));
    }
    return tools;
  }

  private boolean isOn(@Nullable Registration tool, Set<String> denied) {
    return tool != null && gate.isOn(tool.name()) && !denied.contains(tool.name());
  }
}
