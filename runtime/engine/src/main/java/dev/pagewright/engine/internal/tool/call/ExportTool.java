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
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Rows;
import java.util.List;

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
    RowsArguments asked = plans.export(arguments);
    List<Column> fields = arguments.names(BuiltInArgument.FIELDS, method.type().columns()::choose);
    String output = exporter.readOutput(BuiltInArgument.OUTPUT, arguments);
    arguments.finish();
    Question question = asked.of(method, filters, call);
    return new Work(
        true,
        () -> {
          try (Rows<?> rows = question.open(call, settings)) {
            return exporter.export(rows, fields, output, call);
          }
        });
  }
}
