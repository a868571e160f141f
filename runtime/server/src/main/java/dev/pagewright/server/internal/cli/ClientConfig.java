package dev.pagewright.server.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.config.Syntax;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.server.internal.auth.AuthOptions;
import dev.pagewright.server.internal.http.HttpOptions;
import dev.pagewright.server.internal.http.ServerOptions;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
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

  static String of(
      String name,
      Settings settings,
      Map<Option<?>, String> flags,
      Map<String, String> environment) {
    InetSocketAddress http = settings.find(HttpOptions.HTTP);
    Map<String, Object> entry =
        http == null ? stdio(settings, flags, environment) : http(http, settings);
    return JsonMapper.shared()
        .writerWithDefaultPrettyPrinter()
        .writeValueAsString(Map.of("mcpServers", Map.of(name, entry)));
  }

  private static Map<String, Object> http(InetSocketAddress address, Settings settings) {
    String publicUrl = HttpOptions.publicUrl(settings);
    String base =
        publicUrl != null
            ? publicUrl
            : "http://" + address.getHostString() + ":" + address.getPort();
    Object headers =
        settings.find(AuthOptions.TOKEN) == null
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
    for (Option<?> option : ServerOptions.ALL) {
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
