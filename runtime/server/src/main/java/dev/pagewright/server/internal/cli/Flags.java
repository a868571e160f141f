package dev.pagewright.server.internal.cli;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Syntax;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.server.internal.http.ServerOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The grammar of the command line, and its help text. */
final class Flags {
  private static final List<String> COMMANDS = List.of("tools", "call", "check", "config");

  private Flags() {}

  static Invocation parse(String name, String[] args) {
    CommandLine.ParseResult parsed;
    try {
      parsed = commandLine(name).parseArgs(args);
    } catch (CommandLine.UnmatchedArgumentException e) {
      List<String> known =
          ServerOptions.ALL.stream()
              .filter(option -> !option.isSecret())
              .map(Option::flag)
              .toList();
      String typed = e.getUnmatched().get(0).split("=", 2)[0];
      throw new SetupException(
          "Unknown option " + typed + "." + Spelling.suggestion(typed, known) + " See --help.", e);
    } catch (CommandLine.ParameterException e) {
      throw new SetupException(e.getMessage() + ". See --help.", e);
    }
    if (parsed.isUsageHelpRequested() || parsed.isVersionHelpRequested()) {
      return new Invocation(
          parsed.isUsageHelpRequested() ? Invocation.HELP : Invocation.VERSION,
          List.of(),
          Map.of());
    }
    Map<Option<?>, String> flags = new LinkedHashMap<>();
    for (Option<?> option : ServerOptions.ALL) {
      if (parsed.hasMatchedOption(option.flag())) {
        Object value = parsed.matchedOption(option.flag()).getValue();
        flags.put(
            option, value instanceof String[] names ? String.join(",", names) : value.toString());
      }
    }
    List<String> words = List.of(parsed.matchedPositionalValue(0, new String[0]));
    if (words.isEmpty()) {
      return new Invocation(Invocation.SERVE, words, flags);
    }
    String command = words.get(0);
    if (!COMMANDS.contains(command)) {
      throw new SetupException(
          "Unknown command "
              + command
              + "."
              + Spelling.suggestion(command, COMMANDS)
              + " See --help.");
    }
    return new Invocation(command, words.subList(1, words.size()), flags);
  }

  static String help(String name) {
    return commandLine(name).getUsageMessage(CommandLine.Help.Ansi.OFF);
  }

  private static CommandLine commandLine(String name) {
    CommandSpec spec = CommandSpec.create().name(name);
    // picocli's own help options need the interpolation that is turned off below.
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    spec.usageMessage()
        .width(100)
        .longOptionsMaxWidth(28)
        .sortOptions(false)
        .customSynopsis(name.replace("%", "%%") + " [OPTIONS] [COMMAND]")
        .description(
            "",
            "With no command, serves MCP on standard input and output, or over HTTP with --http.",
            "",
            "Commands:",
            "  tools [TOOL]                   List the tools and their arguments.",
            "  call TOOL [NAME=VALUE]...      Call a tool and print its answer. Exit 1 on a tool error.",
            "  check [TOOL [NAME=VALUE]...]   Walk the real data and report paging faults. Exit 1 on any.",
            "  config                         Print the client configuration that starts this server.")
        .optionListHeading("%nOptions:%n")
        .footer(
            "",
            "Each option is also a variable: --export-dir is PAGEWRIGHT_EXPORT_DIR. Secrets are only variables:",
            "  PAGEWRIGHT_SECRET   keeps cursors and signed links valid across restarts and replicas",
            "  PAGEWRIGHT_TOKEN    the bearer token that HTTP callers must send");
    spec.addPositional(
        PositionalParamSpec.builder()
            .index("0..*")
            .arity("0..*")
            .type(String[].class)
            .hidden(true)
            .build());
    for (Option<?> option : ServerOptions.ALL) {
      if (!option.isSecret()) {
        spec.addOption(
            OptionSpec.builder(option.flag())
                .type(typeOf(option.syntax()))
                .paramLabel(option.syntax().label())
                .description(option.help())
                .build());
      }
    }
    // A filter's value may start with @ or hold ${...}, and must reach the tool as it is.
    return new CommandLine(spec)
        .setExpandAtFiles(false)
        .setInterpolateVariables(false)
        .setOverwrittenOptionsAllowed(true);
  }

  private static Class<?> typeOf(Syntax syntax) {
    return switch (syntax) {
      case SWITCH -> boolean.class;
      case NAMES, SCOPES -> String[].class;
      default -> String.class;
    };
  }
}
