package dev.pagewright.processor.releases;

import static dev.pagewright.processor.releases.Recording.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import tools.jackson.databind.JsonNode;

/**
 * The releases' program, rebuilt with today's processor and runtime, and run in a process of its
 * own.
 */
final class Program implements AutoCloseable {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** A jar that holds the program with all that it needs, from .ci/steps/packaged. */
  private static final String JAR = System.getProperty("releases.jar");

  private final List<String> launch;
  private final Path exports;
  private final Process server;
  private int requests;

  /** Compiles the program and starts its server. */
  Program(Path folder) throws IOException {
    exports = folder.resolve("exports");
    if (JAR == null) {
      launch = List.of("-cp", compile() + File.pathSeparator + CLASS_PATH, "shop.ShopServer");
    } else {
      launch = List.of("-jar", JAR);
    }
    copyExports();
    server =
        command(Map.of(), "--read-tool").redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private static Path compile() throws IOException {
    Project project = new Project();
    for (Path file : Build.javaFilesIn(Recording.FOLDER.resolve("program"))) {
      project.withFile("shop/" + file.getFileName(), Files.readString(file));
    }
    Build build = project.build();
    assertThat(build.diagnostics()).noneMatch(each -> each.getKind() == Diagnostic.Kind.ERROR);
    return build.classes();
  }

  /** The copies differ in one thing: they have not expired. */
  private void copyExports() throws IOException {
    Files.move(Files.createTempDirectory(exports.getParent(), "private"), exports);
    for (Path file : Recording.exports()) {
      Path copy = Files.copy(file, exports.resolve(file.getFileName()));
      if (file.toString().endsWith(".meta")) {
        Files.writeString(
            copy,
            Files.readString(file)
                .replaceFirst("\"expires_at\":\"\\d{4}", "\"expires_at\":\"2996"));
      }
    }
  }

  ProcessBuilder command(Map<String, String> variables, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.addAll(launch);
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().keySet().removeIf(name -> name.startsWith("PAGEWRIGHT_"));
    builder.environment().put("PAGEWRIGHT_SECRET", Recording.SECRET);
    builder.environment().put("PAGEWRIGHT_EXPORT_DIR", exports.toString());
    builder.environment().putAll(variables);
    return builder;
  }

  /** Runs a command that must succeed, and returns what it prints. */
  String run(Map<String, String> variables, String... arguments) throws Exception {
    Process process = command(variables, arguments).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  JsonNode request(String method, Map<String, ?> parameters) throws IOException {
    Map<String, ?> request =
        Map.of("jsonrpc", "2.0", "id", ++requests, "method", method, "params", parameters);
    server.outputWriter(UTF_8).append(JSON.writeValueAsString(request)).append('\n').flush();
    return JSON.readTree(server.inputReader(UTF_8).readLine()).required("result");
  }

  JsonNode call(String tool, Object arguments) throws IOException {
    return request("tools/call", Map.of("name", tool, "arguments", arguments));
  }

  @Override
  public void close() {
    server.destroyForcibly().onExit().join();
  }
}
