package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.Layout;
import dev.pagewright.engine.internal.source.cursor.Cursors;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.FilterValues;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import dev.pagewright.engine.internal.tool.plan.Question;
import dev.pagewright.engine.internal.tool.plan.RowsArguments;
import dev.pagewright.query.internal.run.Result;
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
      Descriptor descriptor,
      String advice,
      PlanReader plans,
      Settings settings,
      InlineLimit limit) {
    super(BuiltInArgument.ToolKind.PAGE, descriptor, method, plans, settings);
    this.definition = method.definition();
    this.advice = advice;
    this.limit = limit;
  }

  @Override
  public Work read(ArgumentReader arguments, Call call) {
    FilterValues filters = arguments.filters(definition.filters());
    RowsArguments page = plans.page(arguments, call);
    Cursors.Scope scope = definition.isPagedByCursor() ? scopeOf(page, filters, call) : null;
    if (scope != null) {
      page.startAt(readCursor(arguments, scope));
    }
    Layout.Form form =
        descriptor().output() != null ? Layout.Form.STRUCTURED : Layout.readForm(arguments);
    page.readFields();
    Question question = page.question(filters);
    arguments.finish();
    return new Work(page.isScan(), () -> answer(question, page, scope, form, call));
  }

  private Answer answer(
      Question question,
      RowsArguments page,
      Cursors.@Nullable Scope scope,
      Layout.Form form,
      Call call)
      throws Exception {
    Function<Position, String> cursorAt =
        scope == null ? null : position -> cursors().seal(position, scope);
    Utf8Buffer buffer = new Utf8Buffer(sizeHint + sizeHint / 8 + 1024);
    try (Result<?> result = question.open(call, settings)) {
      RowsArguments.Shown<?> shown = page.shown(result);
      Layout layout =
          new Layout(definition.envelope(), form, shown.fields(), definition.rowLayout());
      Answer answer =
          new PageAssembler(
                  descriptor().title(), advice, page.start(), cursorAt, call, settings, limit)
              .assemble(shown.rows(), layout, buffer);
      sizeHint = Math.min(buffer.size(), MAX_SIZE_HINT);
      return answer;
    }
  }

  /** The cursor of a scan holds an offset among its rows, which means nothing to any other plan. */
  private Cursors.Scope scopeOf(RowsArguments page, FilterValues filters, Call call) {
    return new Cursors.Scope(
        definition.name(),
        call.owner(),
        filters.canonical() + page.conditionsText(),
        page.orderText(),
        page.now());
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
}
