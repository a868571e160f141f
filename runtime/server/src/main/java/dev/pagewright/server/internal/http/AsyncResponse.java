package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A response that is written without blocking, so that a slow reader holds no thread. */
final class AsyncResponse extends Response implements WriteListener, AsyncListener {
  /** Tomcat copies what it can't send yet, and keeps the copy for a reader that we have dropped. */
  private static final int MAX_WRITE_BYTES = 64 << 10;

  private static final Duration LAST_WRITE = Duration.ofSeconds(1);

  /**
   * Tomcat's sweep can time out a request that has just ended, and then loses the connection's next
   * one. It does so with no timeout, and with any that is shorter than the time since 1970.
   */
  private static final Duration NEVER = Duration.ofDays(200 * 365);

  private final AsyncContext async;
  private final UnsentBytes unsentBytes;

  /** A container reuses a response that has ended, so nothing may touch it after this is set. */
  private volatile boolean ended;

  // Only the tasks use these.
  private final Queue<Chunks> queue = new ArrayDeque<>();
  private @Nullable ServletOutputStream out;
  private @Nullable Utf8Buffer piece;
  private int written;
  private boolean unflushed;
  private boolean closing;
  private boolean completed;

  private AsyncResponse(
      AsyncContext async, HttpServletResponse response, UnsentBytes unsentBytes, Executor threads) {
    super(response, threads);
    this.async = async;
    this.unsentBytes = unsentBytes;
  }

  static Response open(
      HttpServletRequest request,
      HttpServletResponse response,
      UnsentBytes unsentBytes,
      Executor threads) {
    AsyncContext async = request.startAsync();
    async.setTimeout(NEVER.toMillis());
    AsyncResponse opened = new AsyncResponse(async, response, unsentBytes, threads);
    async.addListener(opened);
    return opened;
  }

  @Override
  void head(Consumer<HttpServletResponse> head) {
    step(
        () -> {
          if (!ended && out == null) {
            head.accept(response);
          }
        });
  }

  @Override
  void write(Utf8Buffer bytes, Runnable done) {
    Unsent unsent = new Unsent(bytes, done);
    if (unsent.large) {
      unsentBytes.hold(unsent.drop, bytes.size());
    }
    write(unsent);
  }

  @Override
  void write(Chunks chunks) {
    step(
        () -> {
          queue.add(chunks);
          if (ended) {
            discard();
          } else if (out == null) {
            out = response.getOutputStream();
            out.setWriteListener(this);
          } else {
            writeWhileReady();
          }
        });
  }

  @Override
  void close() {
    step(
        () -> {
          closing = true;
          writeWhileReady();
        });
  }

  @Override
  public void onWritePossible() {
    step(this::writeWhileReady);
  }

  private void writeWhileReady() throws IOException {
    while (!ended && (out == null || out.isReady())) {
      if (out == null || queue.isEmpty()) {
        if (closing) {
          complete();
        }
        return;
      }
      writeNext(out);
    }
  }

  private void writeNext(ServletOutputStream target) throws IOException {
    if (piece == null || written == piece.size()) {
      piece = queue.element().next();
      written = 0;
    }
    if (piece != null) {
      written += piece.writePart(target, written, MAX_WRITE_BYTES);
      unflushed = true;
    } else if (unflushed) {
      unflushed = false;
      target.flush();
    } else {
      queue.remove().close();
    }
  }

  @Override
  public void onError(Throwable failure) {
    Log.debug("A response was cut short", failure);
    ended = true;
    // Once we return, Tomcat gives the response to another request. A write that is still failing
    // on another thread would fail that request too.
    tasks.runAndWait(this::abandon, LAST_WRITE);
  }

  @Override
  public void onError(AsyncEvent event) {
    onError(event.getThrowable());
  }

  @Override
  public void onTimeout(AsyncEvent event) {
    tasks.run(this::abandon);
  }

  @Override
  public void onStartAsync(AsyncEvent event) {}

  @Override
  public void onComplete(AsyncEvent event) {
    ended = true;
    tasks.run(
        () -> {
          outcome.complete(completed);
          completed = true;
          discard();
        });
  }

  @Override
  void abandon() {
    // A container need not call onComplete for a broken response.
    outcome.complete(false);
    discard();
    complete();
  }

  private void discard() {
    queue.forEach(Chunks::close);
    queue.clear();
    piece = null;
  }

  private void complete() {
    ended = true;
    if (!completed) {
      completed = true;
      try {
        async.complete();
      } catch (IllegalStateException e) {
        Log.debug("The container had already ended a response", e);
        outcome.complete(false);
      }
    }
  }

  /** Bytes that wait for the reader, who may be dropped for them. */
  private final class Unsent implements Chunks {
    final boolean large;
    final Runnable drop = () -> tasks.run(AsyncResponse.this::abandon);
    private final Runnable done;
    private @Nullable Utf8Buffer bytes;

    Unsent(Utf8Buffer bytes, Runnable done) {
      this.large = bytes.size() > UnsentBytes.LARGE_BYTES;
      this.bytes = bytes;
      this.done = done;
    }

    @Override
    public @Nullable Utf8Buffer next() {
      Utf8Buffer next = bytes;
      bytes = null;
      return next;
    }

    @Override
    public void close() {
      if (large) {
        unsentBytes.release(drop);
      }
      done.run();
    }
  }
}
