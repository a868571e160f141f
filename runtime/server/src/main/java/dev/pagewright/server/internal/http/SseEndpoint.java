package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.server.internal.mcp.Conversation;
import dev.pagewright.server.internal.mcp.Dispatcher;
import dev.pagewright.server.internal.mcp.Incoming;
import dev.pagewright.server.internal.mcp.Message;
import dev.pagewright.server.internal.mcp.Outbox;
import dev.pagewright.server.internal.mcp.Sender;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * {@code /sse}: the transport of 2024-11-05. A session lives in this process, and has one caller.
 */
final class SseEndpoint {
  static final String PATH = "/sse";

  private static final Duration HEARTBEAT = Duration.ofSeconds(5);
  private static final int MAX_SESSIONS_PER_ACCOUNT = 256;

  /** This bounds the small replies that one slow reader holds. */
  private static final int MAX_UNANSWERED = 32;

  private final Dispatcher dispatcher;
  private final Function<AuthenticatedRequest, Sender> senders;
  private final RequestBodyReader bodies;
  private final ActiveWork active;
  private final UnsentBytes unsentBytes;
  private final ServerThreads threads;
  private final Map<String, Session> sessions = new ConcurrentHashMap<>();

  SseEndpoint(
      Dispatcher dispatcher,
      Function<AuthenticatedRequest, Sender> senders,
      RequestBodyReader bodies,
      ActiveWork active,
      UnsentBytes unsentBytes,
      ServerThreads threads) {
    this.dispatcher = dispatcher;
    this.senders = senders;
    this.bodies = bodies;
    this.active = active;
    this.unsentBytes = unsentBytes;
    this.threads = threads;
  }

  void open(AuthenticatedRequest admitted) {
    HttpStatusException.requireMethod(admitted.request(), "GET");
    String account = admitted.account();
    if (sessions.values().stream().filter(other -> other.account.equals(account)).count()
        >= MAX_SESSIONS_PER_ACCOUNT) {
      throw new HttpStatusException(429, "This caller has too many open sessions.");
    }
    String id = UUID.randomUUID().toString();
    String endpoint = URI.create(admitted.baseUrl()).getRawPath() + PATH + "/" + id;
    HttpServletResponse response = admitted.exchange().response();
    ServerSentEvents.describe(response);
    // It has no end, so it may hold neither a thread nor a shutdown.
    Response stream = AsyncResponse.open(admitted.request(), response, unsentBytes, threads);
    Session session = new Session(admitted, stream);
    sessions.put(id, session);
    stream.whenAbandoned(session.conversation::cancelAll);
    stream.write(ServerSentEvents.event("endpoint", Utf8Buffer.of(endpoint)));
    Future<?> heartbeat =
        threads.every(HEARTBEAT, () -> stream.write(ServerSentEvents.heartbeat()));
    stream.whenEnded(
        () -> {
          heartbeat.cancel(false);
          sessions.remove(id);
        });
  }

  void post(String id, AuthenticatedRequest admitted) throws IOException {
    Session session = sessions.get(id);
    if (session == null || !session.owner.equals(Call.ownerOf(admitted.caller()))) {
      throw new HttpStatusException(404, "Unknown session. Open a new one at /sse.");
    }
    bodies.read(
        admitted,
        (incoming, output) -> {
          CompletionStage<?> answered = session.receive(incoming, admitted);
          output.finish(202);
          return answered;
        });
  }

  void closeAll() {
    sessions.values().forEach(session -> session.stream.close());
  }

  private final class Session implements Outbox {
    final String owner;
    final String account;
    final Response stream;
    private final Conversation conversation;
    private final AtomicInteger unanswered = new AtomicInteger();

    Session(AuthenticatedRequest admitted, Response stream) {
      this.owner = Call.ownerOf(admitted.caller());
      this.account = admitted.account();
      this.stream = stream;
      this.conversation = new Conversation(dispatcher);
    }

    CompletionStage<?> receive(Incoming incoming, AuthenticatedRequest admitted) {
      boolean cancels =
          incoming.messages().stream().allMatch(Message.Cancellation.class::isInstance);
      if (!cancels && unanswered.get() >= MAX_UNANSWERED) {
        throw new HttpStatusException(
            429, "This session has too many requests whose replies are not yet read.");
      }
      unanswered.incrementAndGet();
      active.enter();
      WatchedOutbox outbox = new WatchedOutbox(this);
      conversation.receive(incoming, senders.apply(admitted), outbox);
      return outbox.answered();
    }

    @Override
    public void progress(Map<String, Object> notification) {
      stream.write(ServerSentEvents.message(Json.encode(notification)));
    }

    @Override
    public void finish(@Nullable Object reply) {
      if (reply == null) {
        answered();
        return;
      }
      try {
        stream.write(ServerSentEvents.message(Json.encode(reply)), this::answered);
      } catch (OutOfMemoryError e) {
        // The client must not wait for a reply that is lost.
        answered();
        stream.close();
        throw e;
      }
    }

    private void answered() {
      unanswered.decrementAndGet();
      active.leave();
    }
  }
}
