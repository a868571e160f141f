package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.AggregateEnvelope;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.Layout;
import dev.pagewright.engine.internal.output.answer.PageText;
import dev.pagewright.engine.internal.output.file.ExportFormat;
import dev.pagewright.engine.internal.output.file.ExportFormats;
import dev.pagewright.engine.internal.pipeline.Pipeline;
import dev.pagewright.engine.internal.plan.Plan;
import dev.pagewright.engine.internal.plan.PlanReader;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.source.row.Rows;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.FilterValues;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.List;
import java.util.function.Supplier;

/** {@code <name>_aggregate}: exact figures over every matching row. */
final class AggregateTool extends MethodTool {
  private static final String FEWER =
      "ask for the top ones with sort and limit, or group by fewer or coarser fields";

  private final InlineLimit limit;
  private final Exporter exporter;

  AggregateTool(
      RepositoryMethod<?> method,
      ToolDefinition.Listing listing,
      PlanReader plans,
      Settings settings,
      InlineLimit limit,
      Exporter exporter) {
    super(
        BuiltInArgument.ToolKind.AGGREGATE,
        Descriptor.ofCompanion(
            method.definition(),
            "aggregate",
            listing.description(),
            exporter.offering(
                BuiltInArgument.GROUP_OUTPUT, Json.readObject(listing.inputSchema()))),
        method,
        plans,
        settings);
    this.exporter = exporter;
    this.limit = limit;
  }

  @Override
  public Plan plan(ArgumentReader arguments) {
    return plans.aggregate(arguments);
  }

  @Override
  public Answer answer(Plan plan, ArgumentReader arguments, Call call) throws Exception {
    FilterValues filters = arguments.filters(method.definition().filters());
    Layout layout = Layout.ofAllColumns(arguments);
    ExportFormat file =
        ExportFormats.named(exporter.readOutput(BuiltInArgument.GROUP_OUTPUT, arguments));
    arguments.finish();

    Pipeline pipeline = new Pipeline(plan, call, settings);
    try (Rows<?> groups = pipeline.open(method.source(filters, call))) {
      Supplier<AggregateEnvelope> envelope = () -> envelope(groups, plan, pipeline, call);
      return file == null
          ? table(groups, layout, envelope)
          : exporter.toFile(groups, List.of(), file, call, () -> envelope.get().members(), FEWER);
    }
  }

  private <G> Answer table(Rows<G> groups, Layout layout, Supplier<AggregateEnvelope> finished)
      throws Exception {
    Utf8Buffer buffer = new Utf8Buffer();
    PageText<G> text = new PageText<>(groups.type(), layout, buffer, false);
    groups.feed(
        group -> {
          text.write(group);
          return buffer.size() <= limit.bytes();
        });
    AggregateEnvelope envelope = finished.get();
    boolean offersFiles =
        exporter.givesFiles() && builtIns().contains(BuiltInArgument.GROUP_OUTPUT);
    return limit.enforce(
        text.finish(envelope, envelope.rowsMatched()),
        " There are "
            + envelope.total()
            + " groups: "
            + FEWER
            + (offersFiles ? ", or get them all with output=csv." : "."));
  }

  private AggregateEnvelope envelope(Rows<?> groups, Plan plan, Pipeline pipeline, Call call) {
    long total = groups.total().orElseThrow();
    return new AggregateEnvelope(
        descriptor().title(),
        pipeline.rowsScanned(),
        pipeline.rowsMatched(),
        call.reads(),
        pipeline.isGroupedInDatabase(),
        plan.usesZone() ? plan.zone() : null,
        !requireNonNull(plan.aggregation()).keys().isEmpty(),
        total,
        Math.min(total, plan.window().limit()),
        call.warnings());
  }
}
