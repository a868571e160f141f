package dev.pagewright.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts the packaged jar as a user would, keeping its files in a folder of the test's. */
final class SampleApp {
  static final int INVOICES = 24_000;

  private static final Pattern SERVING = Pattern.compile("Serving MCP at (\\S+/mcp)\\R");

  private final Path folder;
  private final Map<String, String> environment = new HashMap<>();

  SampleApp(Path folder) {
    this.folder = folder;
    environment.put("PAGEWRIGHT_EXPORT_DIR", exportDir().toString());
  }

  SampleApp with(String variable, Object value) {
    environment.put(variable, value.toString());
    return this;
  }

  Path exportDir() {
    return folder.resolve("exports");
  }

  List<String> command(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // These processes are too short-lived to repay the optimising compiler.
    List<String> command =
        new ArrayList<>(
            List.of(java, "-XX:TieredStopAtLevel=1", "-jar", System.getProperty("sample.jar")));
    command.addAll(List.of(arguments));
    return command;
  }

  /** Returns a builder that has this app's settings, and none from the developer's shell. */
  ProcessBuilder processBuilder() {
    ProcessBuilder builder = new ProcessBuilder();
    builder.environment().keySet().removeIf(name -> name.matches("(SAMPLE|PAGEWRIGHT)_.*"));
    builder.environment().putAll(environment);
    return builder;
  }

  Running start(String... arguments) throws IOException {
    Path out = Files.createTempFile(folder, "stdout", ".txt");
    Path err = Files.createTempFile(folder, "stderr", ".txt");
    ProcessBuilder builder = processBuilder().command(command(arguments));
    return new Running(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  Outcome run(String... arguments) throws IOException, InterruptedException {
    try (Running running = start(arguments)) {
      assertThat(running.process().waitFor(2, TimeUnit.MINUTES)).as("the command ended").isTrue();
      return new Outcome(
          running.process().exitValue(),
          Files.readString(running.out()),
          Files.readString(running.err()));
    }
  }

  record Outcome(int exitCode, String out, String err) {
    /** Returns the standard output of a command that must have succeeded. */
    String success() {
      assertThat(exitCode).as("exit code; printed:%n%s%s", out, err).isZero();
      return out;
    }
  }

  record Running(Process process, Path out, Path err) implements AutoCloseable {
    /** Waits until a server started with {@code --http 0} listens, and returns its endpoint. */
    URI endpoint() throws IOException, InterruptedException {
      Instant giveUp = Instant.now().plusSeconds(60);
      do {
        Matcher serving = SERVING.matcher(Files.readString(err));
        if (serving.find()) {
          return URI.create(serving.group(1));
        }
      } while (Instant.now().isBefore(giveUp) && !process.waitFor(50, TimeUnit.MILLISECONDS));
      throw new AssertionError("The server did not start:\n" + Files.readString(err));
    }

    /** Kills the process, as {@code kill -9} does. */
    void kill() {
      process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
      kill();
    }
  }
}
