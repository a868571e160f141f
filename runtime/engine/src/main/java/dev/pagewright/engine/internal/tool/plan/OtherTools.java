package dev.pagewright.engine.internal.tool.plan;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.Filters;
import dev.pagewright.engine.internal.source.method.MethodTable;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.access.Gate;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Link;
import dev.pagewright.runtime.spi.Registration;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The tools that one call reads beside its own. Each is read as if the caller had called it without
 * filters: its aggregate for an aggregate, and its export for an export, if it has that tool.
 */
public final class OtherTools implements ToolSource.Others {
  private final Map<String, RepositoryMethod<?>> methods;
  private final Gate gate;
  private final BuiltInArgument.ToolKind kind;
  private final Settings settings;
  private final Call call;
  private final Map<String, Boolean> admitted = new HashMap<>();

  /** Takes the methods by the names of their page tools. */
  public OtherTools(
      Map<String, RepositoryMethod<?>> methods,
      Gate gate,
      BuiltInArgument.ToolKind kind,
      Settings settings,
      Call call) {
    this.methods = methods;
    this.gate = gate;
    this.kind = kind;
    this.settings = settings;
    this.call = call;
  }

  @Override
  public RepositoryMethod<?> named(String tool, @Nullable Link relation) {
    RepositoryMethod<?> method = methods.get(tool);
    if (method == null || !isAdmitted(method)) {
      // A tool that the caller may not read looks like one that is not there.
      throw new InvalidArgumentException(
          relation != null
              ? "the relation "
                  + relation.name()
                  + " leads to a tool that is off, or that this caller may not read in this way."
              : "there is no tool "
                  + Quoting.show(tool)
                  + " to read; "
                  + Spelling.refusal(
                      tool,
                      methods.values().stream()
                          .filter(this::isAdmitted)
                          .map(each -> each.definition().name())
                          .toList()));
    }
    String obstacle = RelationCheck.obstacleOf(method.definition());
    if (obstacle != null) {
      throw new InvalidArgumentException(
          tool + " can't be read as a whole, as " + obstacle + ". Ask it in a call of its own.");
    }
    return method;
  }

  private boolean isAdmitted(RepositoryMethod<?> method) {
    ToolDefinition tool = method.definition();
    return admitted.computeIfAbsent(
        tool.name(), name -> gate.admits(tool, toolOf(tool, kind), call.caller().orElse(null)));
  }

  /** Returns the tool of another method that a call of this kind is taken to call. */
  public static String toolOf(ToolDefinition method, BuiltInArgument.ToolKind kind) {
    Registration own =
        switch (kind) {
          case PAGE -> method.page();
          case AGGREGATE -> method.aggregate();
          case EXPORT -> method.export();
        };
    return requireNonNullElse(own, method.page()).name();
  }

  @Override
  public Table<?> tableOf(RepositoryMethod<?> method) {
    ToolDefinition tool = method.definition();
    call.noteOtherTool(tool.name(), tool.scopes());
    Filters defaults =
        new ArgumentReader(tool.name(), Set.of(), Map.of(), settings).filters(tool.filters());
    ToolContext context = call.as(toolOf(tool, kind));
    return new Gated<>(
        new MethodTable<>(method, defaults, List.of(), Window.ALL, true, call, context),
        gate,
        context);
  }

  private record Gated<R>(MethodTable<R> table, Gate gate, ToolContext context)
      implements Table<R> {
    @Override
    public RowShape<R> type() {
      return table.type();
    }

    @Override
    public Relation<R> open() throws Exception {
      return gate.reading(context.toolName(), table::open);
    }

    @Override
    public boolean isJoinable() {
      return !gate.hasForeignInterceptor();
    }

    @Override
    public String filters() {
      return table.filters();
    }

    @Override
    public void read(Reading reading) {
      int[] runs = {0};
      Answer empty = Answer.of(new Utf8Buffer(0), 0);
      // In a session's cache, one tool would see what another's method has done to an entity.
      table.call().finishBatch();
      ToolResult result =
          gate.pass(
              table.call(),
              context,
              () -> {
                // A second run would add its rows to those of the first.
                if (runs[0]++ > 0) {
                  throw new ToolException(
                      "A read of " + context.toolName() + " failed halfway. Try again.");
                }
                reading.run();
                table.call().finishBatch();
                runs[0] = -1;
                return empty;
              });
      if (result.isError()) {
        throw new ToolException(result.text());
      }
      // What an interceptor does to the text of an answer, it can't do to these rows.
      if (runs[0] >= 0 || !result.text().isEmpty()) {
        throw new ToolException(
            "An interceptor answers in the place of "
                + context.toolName()
                + ", so its rows can't be read from another tool. Ask it in a call of its own.");
      }
    }
  }
}
