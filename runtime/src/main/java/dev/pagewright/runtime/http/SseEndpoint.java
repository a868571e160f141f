package dev.pagewright.runtime.http;

import dev.pagewright.runtime.call.Background;
import dev.pagewright.runtime.call.Call;
import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.mcp.Conversation;
import dev.pagewright.runtime.mcp.Dispatcher;
import dev.pagewright.runtime.mcp.Incoming;
import dev.pagewright.runtime.mcp.Message;
import dev.pagewright.runtime.mcp.Outbox;
import dev.pagewright.runtime.mcp.SseStream;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * {@code /sse}: the transport of 2024-11-05. A session lives in this process, and has one caller.
 */
final class SseEndpoint {
  static final String PATH = "/sse";

  private static final Duration HEARTBEAT = Duration.ofSeconds(5);
  private static final int MAX_SESSIONS_PER_ACCOUNT = 256;

  /** The SDK's writes block, so this bounds the threads and memory that one slow reader holds. */
  private static final int MAX_UNANSWERED = 32;

  /** A reply is a string of up to two bytes a character, which the SDK copies into its event. */
  private static final int BYTES_PER_CHAR = 4;

  private final Dispatcher dispatcher;
  private final Admission admission;
  private final Intake intake;
  private final Traffic traffic;
  private final Map<String, Session> sessions = new ConcurrentHashMap<>();

  SseEndpoint(Dispatcher dispatcher, Admission admission, Intake intake, Traffic traffic) {
    this.dispatcher = dispatcher;
    this.admission = admission;
    this.intake = intake;
    this.traffic = traffic;
  }

  void open(Visit visit, HttpServletResponse response) throws IOException, ServletException {
    Rejection.requireMethod(visit.request(), "GET");
    String account = visit.account();
    if (sessions.values().stream().filter(session -> session.account.equals(account)).count()
        >= MAX_SESSIONS_PER_ACCOUNT) {
      throw new Rejection(429, "This caller has too many open sessions.");
    }
    Session session = new Session(UUID.randomUUID().toString(), visit);
    sessions.put(session.id, session);
    response.setHeader("X-Accel-Buffering", "no");
    try {
      session.stream.open(visit.request(), response);
      session.attach(visit.request().getAsyncContext());
    } finally {
      session.watch();
    }
  }

  void post(String id, Visit visit, HttpServletResponse response) throws IOException {
    Session session = sessions.get(id);
    if (session == null || !session.owner.equals(Call.ownerOf(visit.caller()))) {
      throw new Rejection(404, "Unknown session. Open a new one at /sse.");
    }
    intake.read(
        visit,
        response,
        (incoming, outlet) -> {
          session.receive(incoming, visit);
          outlet.finish(202);
        });
  }

  void closeAll() {
    sessions.values().forEach(Session::close);
  }

  private final class Session implements AsyncListener {
    final String id;
    final String owner;
    final String account;
    final SseStream stream;
    private final Conversation conversation;
    private final AtomicInteger unanswered = new AtomicInteger();
    private volatile @Nullable AsyncContext response;

    /** One thread writes, in order, so that no call waits for the reader. */
    private final ExecutorService writer = Background.pool("sse", 1);

    Session(String id, Visit visit) {
      this.id = id;
      this.owner = Call.ownerOf(visit.caller());
      this.account = visit.account();
      this.stream = new SseStream(URI.create(visit.baseUrl()).getRawPath() + PATH + "/" + id);
      this.conversation = new Conversation(dispatcher, admission.forAccount(account));
    }

    void attach(AsyncContext opened) {
      response = opened;
      opened.addListener(this);
    }

    void receive(Incoming incoming, Visit visit) {
      boolean cancels =
          incoming.messages().stream().allMatch(Message.Cancellation.class::isInstance);
      if (!cancels && unanswered.get() >= MAX_UNANSWERED) {
        throw new Rejection(
            429, "This session has too many requests whose replies are not yet read.");
      }
      unanswered.incrementAndGet();
      traffic.enter();
      conversation.receive(
          incoming,
          visit.caller(),
          visit.baseUrl(),
          new Outbox() {
            @Override
            public void progress(Map<String, Object> notification) {
              writer.execute(() -> stream.send(Json.toText(notification)));
            }

            @Override
            public void finish(@Nullable Object reply) {
              answer(reply);
            }
          });
    }

    private void answer(@Nullable Object reply) {
      AtomicReference<@Nullable String> json =
          new AtomicReference<>(reply == null ? null : Json.toText(reply));
      Runnable drop =
          () -> {
            json.set(null);
            close();
          };
      String held = json.get();
      if (held != null && held.length() > Traffic.LARGE_BYTES) {
        traffic.hold(drop, (long) BYTES_PER_CHAR * held.length());
      }
      writer.execute(
          () -> {
            try {
              String text = json.get();
              if (text != null) {
                stream.send(text);
              }
            } finally {
              traffic.release(drop);
              unanswered.decrementAndGet();
              traffic.leave();
            }
          });
    }

    void watch() {
      Future<?> unused =
          Background.after(
              HEARTBEAT,
              () -> {
                if (stream.ping()) {
                  watch();
                } else {
                  close();
                }
              });
    }

    void close() {
      stream.forget();
      AsyncContext open = response;
      if (sessions.remove(id) != null && open != null) {
        Outlet.complete(open);
      }
    }

    @Override
    public void onComplete(AsyncEvent event) {
      sessions.remove(id);
      stream.forget();
    }

    @Override
    public void onError(AsyncEvent event) {
      close();
    }

    @Override
    public void onTimeout(AsyncEvent event) {
      close();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}
  }
}
