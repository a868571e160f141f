package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.Layout;
import dev.pagewright.engine.internal.output.answer.PageEnvelope;
import dev.pagewright.engine.internal.pipeline.Pipeline;
import dev.pagewright.engine.internal.plan.Plan;
import dev.pagewright.engine.internal.plan.PlanReader;
import dev.pagewright.engine.internal.source.cursor.Cursors;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.method.PageRows;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.FilterValues;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code <name>}: one page, and how to get the next. */
final class PageTool extends MethodTool {
  /** Every call that waits for its rows holds this much, which the heap's share does not count. */
  private static final int MAX_SIZE_HINT = 64 << 10;

  private final ToolDefinition definition;
  private final String advice;
  private final InlineLimit limit;
  private @Nullable Cursors cursors;

  /** The size of the last page, since the next is likely to be much like it. */
  private volatile int sizeHint;

  PageTool(
      RepositoryMethod<?> method,
      String advice,
      PlanReader plans,
      Settings settings,
      InlineLimit limit) {
    super(BuiltInArgument.ToolKind.PAGE, describe(method.definition()), method, plans, settings);
    this.definition = method.definition();
    this.advice = advice;
    this.limit = limit;
  }

  @Override
  public Plan plan(ArgumentReader arguments) {
    return plans.page(arguments);
  }

  @Override
  public Answer answer(Plan fromOffset, ArgumentReader arguments, Call call) throws Exception {
    FilterValues filters = arguments.filters(definition.filters());
    Plan plan = fromOffset;
    Function<Position, PageEnvelope.Next> continuation = PageAssembler::byOffset;
    if (definition.isPagedByCursor()) {
      Cursors.Scope scope = scopeOf(plan, filters, call);
      plan = plan.startingAt(readCursor(arguments, scope));
      continuation =
          position ->
              new PageEnvelope.Next(
                  BuiltInArgument.CURSOR.wireName(), cursors().seal(position, scope));
    }
    boolean structured = descriptor().output() != null;
    Layout layout =
        new Layout(
            structured ? Layout.Form.STRUCTURED : Layout.readForm(arguments),
            arguments.names(BuiltInArgument.FIELDS, method.type().columns()::choose),
            definition.markdownFields(),
            definition.itemFormat());
    arguments.finish();

    Utf8Buffer buffer = new Utf8Buffer(sizeHint + sizeHint / 8 + 1024);
    try (PageRows<?> rows = new Pipeline(plan, call, settings).open(method.source(filters, call))) {
      Answer answer =
          new PageAssembler(
                  definition, advice, plan.window().start(), continuation, call, settings, limit)
              .assemble(rows, layout, buffer);
      sizeHint = Math.min(buffer.size(), MAX_SIZE_HINT);
      return answer;
    }
  }

  /** The cursor of a scan holds an offset among its rows, which means nothing to any other plan. */
  private Cursors.Scope scopeOf(Plan plan, FilterValues filters, Call call) {
    String conditions =
        plan.where() == null
            ? ""
            : plan.conditions() + (plan.usesZone() ? plan.zone().getId() : "");
    return new Cursors.Scope(
        definition.name(),
        call.owner(),
        filters.canonical() + conditions,
        plan.sortsRows()
            ? plan.order().stream()
                .map(term -> (term.descending() ? "-" : "+") + term.name())
                .collect(joining("\n"))
            : method.endedByKey(plan.order()).toSql());
  }

  private Position readCursor(ArgumentReader arguments, Cursors.Scope scope) {
    // Against filters that could not be read, a good cursor would look like a wrong one.
    boolean comparable = !arguments.hasFaults();
    Position position =
        arguments.optional(
            BuiltInArgument.CURSOR,
            value ->
                comparable
                    ? cursors().open(arguments.values().text(value), scope, method.classLoader())
                    : Position.START);
    return requireNonNullElse(position, Position.START);
  }

  /** Made on first use, as loading the ciphers would slow every start. */
  private synchronized Cursors cursors() {
    if (cursors == null) {
      cursors = new Cursors(Secret.of(settings));
    }
    return cursors;
  }

  private static Descriptor describe(ToolDefinition definition) {
    String outputSchema = definition.outputSchema();
    return new Descriptor(
        definition.name(),
        definition.title(),
        definition.page().description(),
        Json.readObject(definition.page().inputSchema()),
        outputSchema == null ? null : Json.readObject(outputSchema),
        definition.isOpenWorld(),
        definition.scopes());
  }
}
