package dev.pagewright.server.internal.stdio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.engine.internal.common.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LineWriterTest {
  private static final String PAST_THE_BUFFER = "x".repeat(300_000);

  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final LineWriter writer = new LineWriter(output);
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final CountDownLatch halfWritten = new CountDownLatch(1);
  private final CompletableFuture<Void> resume = new CompletableFuture<>();

  @AfterEach
  void stopThreads() {
    resume.complete(null);
    threads.shutdownNow();
  }

  @Test
  void nothingComesBetweenThePartsOfALongLine() throws Exception {
    Future<?> paused = writePausingAfter(PAST_THE_BUFFER);
    assertThat(output.size()).isPositive();
    Future<?> other = writeInBackground("other");
    assertThat(other).failsWithin(200, TimeUnit.MILLISECONDS);
    resume.complete(null);
    paused.get();
    other.get();
    assertThat(lines()).containsExactly("[\"" + PAST_THE_BUFFER + "\"]", "\"other\"");
  }

  @Test
  void aMessageThatFailsLeavesNothingInTheNextLine() throws IOException {
    writer.write("first");
    Json.Writable failing =
        json -> {
          json.writeString("half");
          throw new IllegalStateException("broken");
        };
    assertThatThrownBy(() -> writer.write(failing)).hasMessage("broken");
    writer.write("next");
    assertThat(lines()).containsExactly("\"first\"", "\"next\"");
  }

  private Future<?> writePausingAfter(String text) throws InterruptedException {
    Json.Writable message =
        json -> {
          json.writeStartArray().writeString(text);
          halfWritten.countDown();
          resume.join();
          json.writeEndArray();
        };
    Future<?> written = writeInBackground(message);
    halfWritten.await();
    return written;
  }

  private Future<?> writeInBackground(Object message) {
    return threads.submit(
        () -> {
          writer.write(message);
          return null;
        });
  }

  private List<String> lines() {
    return output.toString(UTF_8).lines().toList();
  }
}
