package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A response that is written with plain blocking calls, which any filter's wrapper supports. The
 * request's thread stays in the servlet until it has ended.
 */
final class BlockingResponse extends Response {
  private final BooleanSupplier isEarly;

  /** Only the tasks use this. */
  private boolean begun;

  /** Takes in {@code isEarly} whether the request's thread will stay busy after this answer. */
  BlockingResponse(HttpServletResponse response, Executor threads, BooleanSupplier isEarly) {
    super(response, threads);
    this.isEarly = isEarly;
  }

  @Override
  void head(Consumer<HttpServletResponse> head) {
    boolean early = isEarly.getAsBoolean();
    whileOpen(
        () -> {
          if (!begun) {
            head.accept(response);
            if (early) {
              // The client's next request on this connection would wait for that thread.
              response.setHeader("Connection", "close");
            }
          }
        });
  }

  @Override
  void write(Utf8Buffer bytes, Runnable done) {
    whileOpen(() -> send(bytes));
    tasks.run(done);
  }

  @Override
  void write(Chunks chunks) {
    whileOpen(
        () -> {
          for (Utf8Buffer piece = chunks.next(); piece != null; piece = chunks.next()) {
            send(piece);
          }
        });
    tasks.run(chunks::close);
  }

  private void send(Utf8Buffer bytes) throws IOException {
    begun = true;
    bytes.writeTo(response.getOutputStream());
    response.flushBuffer();
  }

  @Override
  void close() {
    whileOpen(
        () -> {
          response.getOutputStream().close();
          outcome.complete(true);
        });
  }

  @Override
  void onError(Throwable failure) {
    Log.debug("A response was cut short", failure);
    tasks.run(this::abandon);
  }

  @Override
  void abandon() {
    outcome.complete(false);
  }

  /** A container reuses a response that has ended, so nothing may touch it then. */
  private void whileOpen(Step step) {
    step(
        () -> {
          if (!outcome.isDone()) {
            step.run();
          }
        });
  }
}
