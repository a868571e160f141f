package dev.pagewright.runtime.cli;

import static java.util.stream.Collectors.joining;

import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.config.Settings;
import dev.pagewright.runtime.config.Syntax;
import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.tool.ServerSpec;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** The {@code mcpServers} entry that starts this server as it runs now, from any folder. */
final class ClientConfig {
  private ClientConfig() {}

  static String of(ServerSpec spec, Map<Option<?>, String> flags, Map<String, String> environment) {
    InetSocketAddress http = spec.settings().find(Option.HTTP);
    Map<String, Object> entry =
        http == null ? stdio(spec.settings(), flags, environment) : http(http, spec.settings());
    return JsonMapper.shared()
        .writerWithDefaultPrettyPrinter()
        .writeValueAsString(Map.of("mcpServers", Map.of(spec.name(), entry)));
  }

  private static Map<String, Object> http(InetSocketAddress address, Settings settings) {
    URI publicUrl = settings.find(Option.PUBLIC_URL);
    String base =
        publicUrl != null
            ? publicUrl.toString().replaceAll("/+$", "")
            : "http://" + address.getHostString() + ":" + address.getPort();
    Object headers =
        settings.find(Option.TOKEN) == null
            ? null
            : Map.of("Authorization", "Bearer ${PAGEWRIGHT_TOKEN}");
    return Json.object("type", "http", "url", base + "/mcp", "headers", headers);
  }

  private static Map<String, Object> stdio(
      Settings settings, Map<Option<?>, String> flags, Map<String, String> environment) {
    // Memory and start-up flags are kept. System properties are not, as they may hold passwords.
    List<String> args = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    args.removeIf(
        argument -> !argument.startsWith("-X") || argument.startsWith("-XX:ArchiveClassesAtExit"));
    args.addAll(program());
    Map<String, String> variables = new TreeMap<>();
    for (Option<?> option : Option.all()) {
      String given = flags.getOrDefault(option, environment.getOrDefault(option.variable(), ""));
      if (!given.isEmpty() && !option.isSecret()) {
        // Variables, because a server that gets no flags starts faster.
        variables.put(
            option.variable(),
            option.syntax() == Syntax.PATH ? String.valueOf(settings.find(option)) : given);
      }
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return Json.object(
        "command", java, "args", args, "env", variables.isEmpty() ? null : variables);
  }

  private static List<String> program() {
    String command = System.getProperty("sun.java.command", "");
    String main = command.split(" ", 2)[0];
    String classPath = System.getProperty("java.class.path", "");
    if (System.getProperty("jdk.module.main") != null) {
      return List.of("-p", absolute(System.getProperty("jdk.module.path", "")), "-m", main);
    }
    return classPath.endsWith(".jar") && command.startsWith(classPath)
        ? List.of("-jar", absolute(classPath))
        : List.of("-cp", absolute(classPath), main);
  }

  private static String absolute(String paths) {
    return Stream.of(paths.split(File.pathSeparator, -1))
        .map(path -> Path.of(path).toAbsolutePath().normalize().toString())
        .collect(joining(File.pathSeparator));
  }
}
