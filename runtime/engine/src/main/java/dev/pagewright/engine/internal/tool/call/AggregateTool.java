package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.AggregateFacts;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.Layout;
import dev.pagewright.engine.internal.output.answer.PageText;
import dev.pagewright.engine.internal.output.file.ExportFormat;
import dev.pagewright.engine.internal.output.file.ExportFormats;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.source.row.GroupRows;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.FilterValues;
import dev.pagewright.engine.internal.tool.plan.GroupsArguments;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import dev.pagewright.engine.internal.tool.plan.Question;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.run.Result;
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
      Descriptor descriptor,
      PlanReader plans,
      Settings settings,
      InlineLimit limit,
      Exporter exporter) {
    super(BuiltInArgument.ToolKind.AGGREGATE, descriptor, method, plans, settings);
    this.exporter = exporter;
    this.limit = limit;
  }

  @Override
  public Work read(ArgumentReader arguments, Call call) {
    FilterValues filters = arguments.filters(method.definition().filters());
    GroupsArguments asked = plans.aggregate(arguments, call);
    Layout layout = Layout.ofAllColumns(method.definition().envelope(), arguments);
    ExportFormat file =
        ExportFormats.named(exporter.readOutput(BuiltInArgument.GROUP_OUTPUT, arguments));
    arguments.finish();
    Question question = asked.of(method, filters, call);
    if (file != null) {
      exporter.requireRightsToOthers(call);
    }
    return new Work(
        true,
        () -> {
          try (Result<?> result = question.open(call, settings)) {
            Rows<?> groups = new GroupRows(result, asked.columns());
            Supplier<AggregateFacts> facts = () -> facts(result, asked, question, call);
            return file == null
                ? table(groups, layout, facts)
                : exporter.toFile(groups, List.of(), file, call, facts, FEWER);
          }
        });
  }

  private <G> Answer table(Rows<G> groups, Layout layout, Supplier<AggregateFacts> finished)
      throws Exception {
    Utf8Buffer buffer = new Utf8Buffer();
    PageText<G> text = new PageText<>(RowType.of(groups), layout, buffer, false);
    groups.feed(
        group -> {
          text.write(group);
          return buffer.size() <= limit.bytes();
        });
    AggregateFacts facts = finished.get();
    boolean offersFiles =
        exporter.givesFiles() && builtIns().contains(BuiltInArgument.GROUP_OUTPUT);
    return limit.enforce(
        text.finish(facts, facts.rowsMatched()),
        " There are "
            + facts.total()
            + " groups: "
            + FEWER
            + (offersFiles ? ", or get them all with output=csv." : "."));
  }

  private AggregateFacts facts(
      Result<?> groups, GroupsArguments asked, Question question, Call call) {
    Result.Basis basis = groups.basis();
    long total = groups.total().orElseThrow();
    return new AggregateFacts(
        descriptor().title(),
        basis.rowsScanned(),
        basis.rowsMatched(),
        call,
        basis.isGroupedInDatabase(),
        question.usesZone() ? question.zone() : null,
        asked.hasKeys(),
        total,
        Math.min(total, asked.limit()),
        null);
  }
}
