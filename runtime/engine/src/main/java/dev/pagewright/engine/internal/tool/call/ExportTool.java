package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.FilterValues;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import dev.pagewright.engine.internal.tool.plan.Question;
import dev.pagewright.engine.internal.tool.plan.RowsArguments;
import dev.pagewright.query.internal.run.Result;

/** {@code <name>_export}: the complete result, inline or as a file. */
final class ExportTool extends MethodTool {
  private final Exporter exporter;

  ExportTool(
      RepositoryMethod<?> method,
      Descriptor descriptor,
      PlanReader plans,
      Settings settings,
      Exporter exporter) {
    super(BuiltInArgument.ToolKind.EXPORT, descriptor, method, plans, settings);
    this.exporter = exporter;
  }

  @Override
  public Work read(ArgumentReader arguments, Call call) {
    FilterValues filters = arguments.filters(method.definition().filters());
    RowsArguments asked = plans.export(arguments, call);
    asked.readFields();
    String output = exporter.readOutput(BuiltInArgument.OUTPUT, arguments);
    Question question = asked.question(filters);
    arguments.finish();
    exporter.requireRightsToOthers(call);
    return new Work(
        true,
        () -> {
          try (Result<?> result = question.open(call, settings)) {
            RowsArguments.Shown<?> shown = asked.shown(result);
            return exporter.export(shown.rows(), shown.fields(), output, call);
          }
        });
  }
}
