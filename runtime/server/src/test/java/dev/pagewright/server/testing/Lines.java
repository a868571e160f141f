package dev.pagewright.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.call.ServerThreads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The lines of a stream, read on another thread so that a test never waits for ever. */
public final class Lines {
  private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>();

  public Lines(InputStream in) {
    new ServerThreads()
        .execute(
            () -> {
              try (BufferedReader reader = new BufferedReader(new InputStreamReader(in, UTF_8))) {
                reader.lines().forEach(line -> lines.add(Optional.of(line)));
              } catch (IOException | UncheckedIOException e) {
                lines.add(Optional.of("(closed: " + e + ")"));
              }
              lines.add(Optional.empty());
            });
  }

  /** Returns the next line, or null at the end. */
  public String next() throws InterruptedException {
    Optional<String> line = lines.poll(120, TimeUnit.SECONDS);
    assertThat(line).as("the next line").isNotNull();
    return line.orElse(null);
  }

  /** Returns the next line that contains this text. */
  public String await(String text) throws InterruptedException {
    List<String> skipped = new ArrayList<>();
    for (String line = next(); line != null; line = next()) {
      if (line.contains(text)) {
        return line;
      }
      skipped.add(line);
    }
    throw new AssertionError("No line has " + text + ": " + skipped);
  }

  public String rest() throws InterruptedException {
    StringBuilder text = new StringBuilder();
    for (String line = next(); line != null; line = next()) {
      text.append(line).append('\n');
    }
    return text.toString();
  }
}
