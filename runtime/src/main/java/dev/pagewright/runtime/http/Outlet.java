package dev.pagewright.runtime.http;

import dev.pagewright.runtime.call.Background;
import dev.pagewright.runtime.call.Log;
import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.json.Utf8Buffer;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An open response, written without blocking. Its methods may be called from any thread. */
final class Outlet implements WriteListener, AsyncListener {

  private final AsyncContext async;
  private final HttpServletResponse response;
  private final Traffic traffic;
  private final Runnable drop = this::end;
  private final Deque<Chunks> queue = new ArrayDeque<>();
  private final CompletableFuture<Boolean> outcome = new CompletableFuture<>();
  private @Nullable ServletOutputStream out;
  private boolean holding;
  private boolean unflushed;
  private boolean closing;
  private boolean ended;

  /** A body that is produced piece by piece, as the client takes it. */
  interface Chunks {
    /** Returns the next piece, or null at the end. The last piece has been sent by then. */
    @Nullable Utf8Buffer next() throws IOException;

    default void close() {}
  }

  private Outlet(AsyncContext async, HttpServletResponse response, Traffic traffic) {
    this.async = async;
    this.response = response;
    this.traffic = traffic;
  }

  static Outlet open(HttpServletRequest request, HttpServletResponse response, Traffic traffic) {
    AsyncContext async = request.startAsync();
    async.setTimeout(0);
    Outlet outlet = new Outlet(async, response, traffic);
    traffic.enter();
    async.addListener(outlet);
    return outlet;
  }

  /** Runs the action if the response ends before all of it is sent. */
  void whenAbandoned(Runnable action) {
    Future<?> unused =
        outcome.thenAccept(
            whole -> {
              if (!whole) {
                Background.run(action);
              }
            });
  }

  /** Sets the status and headers. A container reuses a response once it has ended. */
  synchronized void head(Consumer<HttpServletResponse> head) {
    if (!ended && out == null) {
      head.accept(response);
    }
  }

  /** Sends JSON as the whole body. */
  synchronized void sendJson(Object tree, Consumer<HttpServletResponse> head) {
    Utf8Buffer json = Json.encode(tree);
    head(
        head.andThen(
            response -> {
              response.setContentType("application/json");
              response.setContentLength(json.size());
            }));
    closing = true;
    write(json);
  }

  void reject(Rejection rejection) {
    sendJson(rejection.body(), rejection::describe);
  }

  /** Ends the response with a status and no body. */
  synchronized void finish(int status) {
    head(response -> response.setStatus(status));
    close();
  }

  synchronized void write(Utf8Buffer bytes) {
    if (!ended && bytes.size() > Traffic.LARGE_BYTES) {
      holding = true;
      traffic.hold(drop, bytes.array().length);
    }
    Queue<Utf8Buffer> once = new ArrayDeque<>(List.of(bytes));
    write(once::poll);
  }

  synchronized void write(Chunks chunks) {
    if (ended) {
      chunks.close();
      return;
    }
    queue.add(chunks);
    try {
      if (out == null) {
        out = response.getOutputStream();
        out.setWriteListener(this);
      } else {
        onWritePossible();
      }
    } catch (IOException | IllegalStateException e) {
      onError(e);
    }
  }

  /** Ends the response once everything is written. */
  synchronized void close() {
    closing = true;
    onWritePossible();
  }

  @Override
  public synchronized void onWritePossible() {
    try {
      while (!ended && (out == null || out.isReady())) {
        if (out != null && !queue.isEmpty()) {
          writeNext(out);
        } else if (out != null && unflushed) {
          unflushed = false;
          out.flush();
        } else {
          stopHolding();
          if (closing) {
            outcome.complete(true);
            end();
          }
          return;
        }
      }
    } catch (IOException | IllegalStateException e) {
      onError(e);
    }
  }

  private void stopHolding() {
    if (holding) {
      holding = false;
      traffic.release(drop);
    }
  }

  private void writeNext(ServletOutputStream target) throws IOException {
    Utf8Buffer bytes = queue.getFirst().next();
    if (bytes == null) {
      queue.removeFirst().close();
    } else {
      target.write(bytes.array(), 0, bytes.size());
      unflushed = true;
    }
  }

  @Override
  public void onError(Throwable failure) {
    Log.debug("A response was cut short", failure);
    end();
  }

  @Override
  public void onError(AsyncEvent event) {
    end();
  }

  @Override
  public void onTimeout(AsyncEvent event) {
    end();
  }

  @Override
  public void onStartAsync(AsyncEvent event) {}

  @Override
  public void onComplete(AsyncEvent event) {
    release();
    traffic.leave();
  }

  /** Ends the response now. With a write pending, that breaks the connection. */
  synchronized void end() {
    if (release()) {
      complete(async);
    }
  }

  static void complete(AsyncContext async) {
    try {
      async.complete();
    } catch (IllegalStateException e) {
      Log.debug("The container had already ended a response", e);
    }
  }

  private synchronized boolean release() {
    boolean first = !ended;
    ended = true;
    queue.forEach(Chunks::close);
    queue.clear();
    stopHolding();
    outcome.complete(false);
    return first;
  }
}
