package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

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
import dev.pagewright.query.internal.row.Rows;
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
    RowsArguments asked = plans.page(arguments);
    Cursors.Scope scope = definition.isPagedByCursor() ? scopeOf(asked, filters, call) : null;
    RowsArguments page = scope == null ? asked : asked.startingAt(readCursor(arguments, scope));
    Layout layout =
        new Layout(
            definition.envelope(),
            descriptor().output() != null ? Layout.Form.STRUCTURED : Layout.readForm(arguments),
            arguments.names(BuiltInArgument.FIELDS, method.type().columns()::choose),
            definition.rowLayout());
    arguments.finish();
    Question question = page.of(method, filters, call);
    return new Work(
        page.isScan(), () -> answer(question, page.window().start(), scope, layout, call));
  }

  private Answer answer(
      Question question, Position start, Cursors.@Nullable Scope scope, Layout layout, Call call)
      throws Exception {
    Function<Position, String> cursorAt =
        scope == null ? null : position -> cursors().seal(position, scope);
    Utf8Buffer buffer = new Utf8Buffer(sizeHint + sizeHint / 8 + 1024);
    try (Rows<?> rows = question.open(call, settings)) {
      Answer answer =
          new PageAssembler(descriptor().title(), advice, start, cursorAt, call, settings, limit)
              .assemble(rows, layout, buffer);
      sizeHint = Math.min(buffer.size(), MAX_SIZE_HINT);
      return answer;
    }
  }

  /** The cursor of a scan holds an offset among its rows, which means nothing to any other plan. */
  private Cursors.Scope scopeOf(RowsArguments page, FilterValues filters, Call call) {
    return new Cursors.Scope(
        definition.name(),
        call.owner(),
        filters.canonical() + page.conditions(),
        page.isBeyondTheMethod()
            ? page.order().stream()
                .map(term -> (term.descending() ? "-" : "+") + term.column().path())
                .collect(joining("\n"))
            : method.endedByKey(page.order()).toSql(),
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
