package dev.pagewright.server.internal.http;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.server.internal.mcp.Incoming;
import dev.pagewright.server.internal.mcp.RequestMemory;
import dev.pagewright.server.internal.mcp.RequestOptions;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads the JSON-RPC messages of a POST, within the limits of size, memory and time. */
final class RequestBodyReader {
  private static final Duration BODY_TIME = Duration.ofSeconds(30);

  private final Settings settings;
  private final Authorizer authorizer;
  private final ServerThreads threads;
  private final AtomicLong memoryTaken = new AtomicLong();

  interface Handler {
    /**
     * Returns when the messages will have their replies, or throws a {@link HttpStatusException}.
     */
    CompletionStage<?> handle(Incoming incoming, Response output);
  }

  RequestBodyReader(Settings settings, Authorizer authorizer, ServerThreads threads) {
    this.settings = settings;
    this.authorizer = authorizer;
    this.threads = threads;
  }

  /** Calls {@code handler} once the body is there. */
  void read(AuthenticatedRequest admitted, Handler handler) throws IOException {
    HttpServletRequest request = admitted.request();
    HttpStatusException.requireMethod(request, "POST");
    // A web page can send other types without asking first.
    String type = requireNonNullElse(request.getContentType(), "");
    if (!type.split(";", 2)[0].strip().equalsIgnoreCase("application/json")) {
      throw new HttpStatusException(415, "Content-Type must be application/json.");
    }
    ServletInputStream in = request.getInputStream();
    Response output = admitted.exchange().respond();
    Body body = new Body(admitted, in, output, handler);
    output.whenEnded(body::settle);
    admitted.exchange().readBody(body);
  }

  private final class Body implements ReadListener {
    private final AuthenticatedRequest admitted;
    private final ServletInputStream in;
    private final Response output;
    private final Handler handler;
    private final @Nullable String revision;
    private final long maxBytes = settings.get(RequestOptions.MAX_REQUEST_BYTES);
    private final MemoryShare memory = new MemoryShare(memoryTaken);
    private final AtomicBoolean settled = new AtomicBoolean();
    private final Future<?> timer;
    private Utf8Buffer bytes = new Utf8Buffer();
    private long received;

    /** Once the body can't be kept, its id is all that is. */
    private boolean dropped;

    private @Nullable Object id;

    Body(AuthenticatedRequest admitted, ServletInputStream in, Response output, Handler handler) {
      this.admitted = admitted;
      this.in = in;
      this.output = output;
      this.handler = handler;
      this.revision = admitted.request().getHeader(HeaderRules.VERSION);
      this.timer =
          threads.after(
              BODY_TIME,
              () -> giveUp(new HttpStatusException(408, "The request took too long to arrive.")));
    }

    @Override
    public void onDataAvailable() throws IOException {
      byte[] chunk = new byte[4096];
      while (!settled.get() && admitted.exchange().canRead(in)) {
        int length = in.read(chunk);
        if (length < 0) {
          return;
        }
        received += length;
        if (!dropped) {
          bytes.write(chunk, 0, length);
          if (received > maxBytes || !memory.growTo(RequestMemory.ofText(received))) {
            drop();
          }
        }
        // Most clients read no reply while they send, so a body a little too large is read to its
        // end.
        if (Math.max(received, admitted.request().getContentLengthLong()) / 4 > maxBytes) {
          drop();
          giveUp(new HttpStatusException(413, Incoming.tooLarge(id, settings)));
        }
      }
    }

    private void drop() {
      if (!dropped) {
        dropped = true;
        id = Incoming.idIn(bytes.input());
        bytes = new Utf8Buffer();
        memory.release();
      }
    }

    @Override
    public void onAllDataRead() {
      timer.cancel(false);
      if (settled.getAndSet(true)) {
        return;
      }
      try {
        Incoming incoming = parse();
        id = incoming.id();
        authorizer.requireScopes(admitted, incoming.requests());
        handler.handle(incoming, output).thenRun(memory::release);
      } catch (HttpStatusException refusal) {
        memory.release();
        reject(refusal, id);
      } catch (RuntimeException | Error e) {
        memory.release();
        throw e;
      }
    }

    private Incoming parse() {
      long needed = dropped ? RequestMemory.ofText(received) : RequestMemory.of(bytes);
      if (!dropped && needed <= RequestMemory.LIMIT && memory.growTo(needed)) {
        Utf8Buffer whole = bytes;
        // The container keeps this listener for as long as a slow reader takes over the reply.
        bytes = new Utf8Buffer(0);
        return Incoming.parse(whole, settings);
      }
      drop();
      if (received > maxBytes) {
        throw new HttpStatusException(413, Incoming.tooLarge(id, settings));
      }
      if (needed > RequestMemory.LIMIT) {
        throw new HttpStatusException(413, Incoming.tooMuchMemory(id, settings));
      }
      throw new HttpStatusException(
              503,
              "Other requests take " + RequestMemory.describeLimit() + ". Send this one again.")
          .with("Retry-After", "1");
    }

    private void reject(HttpStatusException refusal, @Nullable Object requestId) {
      output.sendJson(Json.encode(refusal.body(requestId, revision)), refusal::describe);
    }

    private void giveUp(HttpStatusException refusal) {
      if (settle()) {
        reject(refusal.with("Connection", "close"), null);
      }
    }

    /** Stops reading, and returns whether the body was still awaited. */
    boolean settle() {
      boolean awaited = !settled.getAndSet(true);
      if (awaited) {
        timer.cancel(false);
        memory.release();
      }
      return awaited;
    }

    @Override
    public void onError(Throwable failure) {
      output.onError(failure);
    }
  }
}
