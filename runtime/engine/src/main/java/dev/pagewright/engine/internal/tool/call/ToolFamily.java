package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.access.AccessRules;
import dev.pagewright.engine.internal.tool.access.Gate;
import dev.pagewright.engine.internal.tool.plan.OtherTools;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.spi.Offer;
import dev.pagewright.runtime.spi.Registration;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.EnumMap;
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

  /** For each kind of tool, the relations and terms that need a tool which is off. */
  private final Map<ToolKind, Set<String>> off;

  /** By the tools that a caller is denied, followed by what each kind of tool withholds. */
  private final Map<List<Object>, Map<String, Tool>> byCaller = new ConcurrentHashMap<>();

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
    this.off = withheld(null, Set.of(), false);
  }

  /** Returns one of its tools as this caller has it, or throws the refusal. */
  Tool admit(String tool, @Nullable Caller caller) {
    return requireNonNull(without(gate.admit(method.definition(), tool, caller)).get(tool));
  }

  RepositoryMethod<?> method() {
    return method;
  }

  /** Returns the name of its tool of a kind, whether or not it has one. */
  String nameOf(ToolKind kind) {
    return method.definition().name()
        + switch (kind) {
          case PAGE -> "";
          case AGGREGATE -> "_aggregate";
          case EXPORT -> "_export";
        };
  }

  /** Returns the names that access rules decide on. */
  List<String> ruledNames() {
    return AccessRules.namesOf(method.definition().name());
  }

  /** Returns the tools that are on, for a caller who is denied these. */
  Map<String, Tool> without(Set<String> denied) {
    return served(denied, off);
  }

  /** Returns the tools as they are listed for a caller, who is denied these among all tools. */
  Map<String, Tool> listedFor(@Nullable Caller caller, Set<String> denied) {
    return served(
        ruledNames().stream().filter(denied::contains).collect(toSet()),
        withheld(caller, denied, true));
  }

  private Map<String, Tool> served(Set<String> denied, Map<ToolKind, Set<String>> withheld) {
    List<Object> key = List.of(denied, withheld);
    Map<String, Tool> served = byCaller.get(key);
    if (served == null) {
      served = serve(denied, withheld);
      byCaller.put(key, served);
    }
    return served;
  }

  private Map<ToolKind, Set<String>> withheld(
      @Nullable Caller caller, Set<String> denied, boolean needsScopes) {
    if (method.definition().relations().isEmpty() && method.definition().terms().isEmpty()) {
      return Map.of();
    }
    Map<ToolKind, Set<String>> withheld = new EnumMap<>(ToolKind.class);
    for (ToolKind kind : ToolKind.values()) {
      withheld.put(
          kind,
          method.withheld(
              name -> {
                RepositoryMethod<?> other = methods.get(name);
                if (other == null) {
                  return false;
                }
                String tool = OtherTools.toolOf(other.definition(), kind);
                return gate.isOn(tool)
                    && !denied.contains(tool)
                    && (!needsScopes || gate.hasScopes(other.definition().scopes(), caller));
              }));
    }
    return withheld;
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

  private Map<String, Tool> serve(Set<String> denied, Map<ToolKind, Set<String>> withheld) {
    ToolDefinition all = method.definition();
    Offer offer =
        new Offer(
            isOn(all.page(), denied),
            isOn(all.aggregate(), denied),
            isOn(all.export(), denied),
            givesFiles(denied),
            withheld.getOrDefault(ToolKind.PAGE, Set.of()));
    ToolDefinition definition = method.definition(offer);
    Registration aggregate =
        offer.hasAggregate()
            ? worded(definition, offer, withheld.get(ToolKind.AGGREGATE)).aggregate()
            : null;
    Registration export =
        offer.hasExport()
            ? worded(definition, offer, withheld.get(ToolKind.EXPORT)).export()
            : null;
    Companions companions =
        new Companions(
            aggregate == null ? null : listedName(aggregate, ToolKind.AGGREGATE),
            export == null ? null : listedName(export, ToolKind.EXPORT),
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

  /** A caller may have another method's page and not its aggregate, or the other way round. */
  private ToolDefinition worded(
      ToolDefinition forPage, Offer offer, @Nullable Set<String> withheld) {
    return withheld == null || withheld.equals(offer.withheld())
        ? forPage
        : method.definition(
            new Offer(
                offer.hasPage(),
                offer.hasAggregate(),
                offer.hasExport(),
                offer.hasFiles(),
                withheld));
  }

  private String listedName(Registration tool, ToolKind kind) {
    return settings.get(ToolOptions.COMPACT) ? CompactTools.nameOf(kind) : tool.name();
  }

  private boolean isOn(@Nullable Registration tool, Set<String> denied) {
    return tool != null && gate.isOn(tool.name()) && !denied.contains(tool.name());
  }
}
