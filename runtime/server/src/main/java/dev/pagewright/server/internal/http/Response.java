package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.call.SerialTasks;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An open response. Its methods may be called from any thread, and take effect in order. */
abstract class Response {
  final HttpServletResponse response;
  final SerialTasks tasks = new SerialTasks();

  /** Whether all of the response was sent. */
  final CompletableFuture<Boolean> outcome = new CompletableFuture<>();

  private final Executor threads;

  /** A body that is produced piece by piece, as the client takes it. */
  interface Chunks {
    /** Returns the next piece, or null at the end. The last piece has been sent by then. */
    @Nullable Utf8Buffer next() throws IOException;

    /** Called once, when all is sent or the response has ended. */
    void close();
  }

  /** Something that touches the container's response. */
  interface Step {
    void run() throws IOException;
  }

  Response(HttpServletResponse response, Executor threads) {
    this.response = response;
    this.threads = threads;
  }

  /** Sets the status and headers, unless the body has begun. */
  abstract void head(Consumer<HttpServletResponse> head);

  /** Writes bytes, and runs {@code done} when they are sent or the response has ended. */
  abstract void write(Utf8Buffer bytes, Runnable done);

  abstract void write(Chunks chunks);

  /** Ends the response once everything is written. */
  abstract void close();

  /** Ends the response, since its connection has failed. */
  abstract void onError(Throwable failure);

  /** Ends the response now. Only a step calls this. */
  abstract void abandon();

  final void write(Utf8Buffer bytes) {
    write(bytes, () -> {});
  }

  /** Sends JSON as the whole body. */
  final void sendJson(Utf8Buffer json, Consumer<HttpServletResponse> head) {
    head(
        head.andThen(
            typed -> {
              typed.setContentType("application/json");
              typed.setContentLength(json.size());
            }));
    write(json);
    close();
  }

  /** Ends the response with a status and no body. */
  final void finish(int status) {
    head(empty -> empty.setStatus(status));
    close();
  }

  /** Runs a quick action when the response has ended, in whatever way. */
  final void whenEnded(Runnable action) {
    Future<?> unused = outcome.thenRun(action);
  }

  /** Runs the action if the response ends before all of it is sent. */
  final void whenAbandoned(Runnable action) {
    Future<?> unused =
        outcome.thenAccept(
            whole -> {
              if (!whole) {
                threads.execute(action);
              }
            });
  }

  final void step(Step step) {
    tasks.run(
        () -> {
          try {
            step.run();
          } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Log.debug("A response was cut short", e);
            abandon();
          }
        });
  }
}
