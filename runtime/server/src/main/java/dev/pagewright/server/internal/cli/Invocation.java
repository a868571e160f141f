package dev.pagewright.server.internal.cli;

import dev.pagewright.engine.internal.common.config.Decoding;
import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.runtime.internal.SetupException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A command line, parsed.
 *
 * @param command {@link #SERVE} or one of the commands
 * @param operands the words after the command
 * @param flags the text of each option that was given
 */
record Invocation(String command, List<String> operands, Map<Option<?>, String> flags) {
  static final String SERVE = "";
  static final String HELP = "--help";
  static final String VERSION = "--version";

  static Invocation of(String name, String[] args) {
    for (String argument : args) {
      Decoding.requireArgument(argument);
    }
    // This is how a client starts a server, and it should not wait for picocli to load.
    return args.length == 0 ? new Invocation(SERVE, List.of(), Map.of()) : Flags.parse(name, args);
  }

  Settings applyTo(Settings settings) {
    Settings applied = settings;
    for (Map.Entry<Option<?>, String> flag : flags.entrySet()) {
      applied = applied.with(flag.getKey(), flag.getValue(), flag.getKey().flag());
    }
    return applied;
  }

  /** Returns the {@code name=value} operands after the tool. A repeated name makes an array. */
  Map<String, Object> toolArguments() {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (String operand : operands.subList(Math.min(1, operands.size()), operands.size())) {
      int equals = operand.indexOf('=');
      if (equals < 1) {
        throw new SetupException("Write each argument as name=value, not as \"" + operand + "\".");
      }
      values
          .computeIfAbsent(operand.substring(0, equals), name -> new ArrayList<>())
          .add(operand.substring(equals + 1));
    }
    Map<String, Object> arguments = new LinkedHashMap<>();
    values.forEach((name, all) -> arguments.put(name, all.size() == 1 ? all.get(0) : all));
    return arguments;
  }
}
