package dev.pagewright.server.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.FileDelivery;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.tool.call.Descriptor;
import dev.pagewright.engine.internal.tool.call.PreparedCall;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.CheckReport;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.ToolDefinition;
import dev.pagewright.server.internal.stdio.StandardStreams;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The commands for people: {@code tools}, {@code call}, {@code check} and {@code config}. */
final class Commands {
  private final Engine engine;
  private final ToolRegistry tools;

  Commands(Engine engine) {
    this.engine = engine;
    this.tools = engine.localTools();
  }

  /** Returns the exit status. */
  int run(Invocation invocation) {
    return switch (invocation.command()) {
      case "tools" ->
          print(
              ToolListing.of(
                  invocation.operands().isEmpty()
                      ? tools.all()
                      : invocation.operands().stream().map(this::tool).toList()));
      case "call" -> call(invocation);
      case "check" -> check(invocation);
      default ->
          print(
              ClientConfig.of(
                  engine.spec().name(), engine.settings(), invocation.flags(), System.getenv()));
    };
  }

  private Descriptor tool(String name) {
    Descriptor tool = tools.find(name);
    if (tool == null) {
      throw new SetupException(tools.unknown(name, null) + " The command tools lists them.");
    }
    return tool;
  }

  private int call(Invocation invocation) {
    if (invocation.operands().isEmpty()) {
      throw new SetupException(
          "Name the tool: call TOOL name=value. The command tools lists them.");
    }
    String tool = tool(invocation.operands().get(0)).name();
    Call call =
        new Call(
            null,
            FileDelivery.BY_PATH,
            isTerminal() ? Commands::showProgress : null,
            engine.threads());
    PreparedCall prepared = tools.prepare(tool, invocation.toolArguments(), call);
    Answer answer = engine.runner().call(prepared);
    if (prepared.isScan() && isTerminal()) {
      System.err.print("\r" + " ".repeat(50) + "\r");
    }
    print(answer.text());
    return answer.isError() ? 1 : 0;
  }

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in Java 17.
  private static boolean isTerminal() {
    return System.console() != null;
  }

  private static void showProgress(long rows, OptionalLong total) {
    System.err.print(
        "\rRead " + rows + (total.isPresent() ? " of " + total.getAsLong() : "") + " rows");
  }

  private int check(Invocation invocation) {
    List<CheckReport> reports = new ArrayList<>();
    if (!invocation.operands().isEmpty()) {
      reports.add(check(invocation.operands().get(0), invocation.toolArguments()));
    } else {
      engine.definitions().stream()
          .filter(this::isServed)
          .forEach(tool -> checkUnfiltered(tool).ifPresent(reports::add));
    }
    if (reports.stream().anyMatch(report -> !report.findings().isEmpty())) {
      return 1;
    }
    if (reports.stream().noneMatch(CheckReport::passed)) {
      throw new SetupException(
          reports.isEmpty()
              ? "No tool could be checked without filters."
              : "There were no rows to check.");
    }
    return 0;
  }

  private boolean isServed(ToolDefinition method) {
    return Stream.of("", "_aggregate", "_export")
        .anyMatch(kind -> tools.serves(method.name() + kind));
  }

  private Optional<CheckReport> checkUnfiltered(ToolDefinition tool) {
    String name = tool.name();
    String required =
        tool.filters().stream()
            .filter(Filter::isRequired)
            .map(filter -> " " + filter.name() + "=VALUE")
            .collect(joining());
    if (required.isEmpty()) {
      return Optional.of(check(name, Map.of()));
    }
    print(name + ": not checked, as it needs filters. Run: check " + name + required);
    return Optional.empty();
  }

  private CheckReport check(String name, Map<String, ?> filters) {
    CheckReport report = engine.check(name, filters);
    print(report.toString());
    return report;
  }

  /** Prints a result, in UTF-8 whatever the locale, and returns the status of success. */
  static int print(String text) {
    PrintStream out = new PrintStream(StandardStreams.output(), false, UTF_8);
    out.print(text.endsWith("\n") ? text : text + "\n");
    out.flush();
    return 0;
  }
}
