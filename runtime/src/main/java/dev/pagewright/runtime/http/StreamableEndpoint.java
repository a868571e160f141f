package dev.pagewright.runtime.http;

import dev.pagewright.runtime.call.Background;
import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.json.Utf8Buffer;
import dev.pagewright.runtime.mcp.Conversation;
import dev.pagewright.runtime.mcp.Dispatcher;
import dev.pagewright.runtime.mcp.HeaderRules;
import dev.pagewright.runtime.mcp.Incoming;
import dev.pagewright.runtime.mcp.Message;
import dev.pagewright.runtime.mcp.Outbox;
import dev.pagewright.runtime.mcp.Reply;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** {@code /mcp}: Streamable HTTP for every revision, without sessions. */
final class StreamableEndpoint {
  /** Only a write shows that a client has gone, which on 2026-07-28 cancels its call. */
  private static final Duration MODERN_HEARTBEAT = Duration.ofMillis(500);

  /** Often enough that proxies keep a quiet connection. */
  private static final Duration HEARTBEAT = Duration.ofSeconds(15);

  private final Dispatcher dispatcher;
  private final Admission admission;
  private final Intake intake;

  StreamableEndpoint(Dispatcher dispatcher, Admission admission, Intake intake) {
    this.dispatcher = dispatcher;
    this.admission = admission;
    this.intake = intake;
  }

  void handle(Visit visit, HttpServletResponse response) throws IOException {
    intake.read(visit, response, (incoming, outlet) -> serve(visit, incoming, outlet));
  }

  private void serve(Visit visit, Incoming incoming, Outlet outlet) {
    HttpServletRequest http = visit.request();
    boolean modern = false;
    for (Message.Request request : incoming.requests()) {
      Reply fault = HeaderRules.check(request, name -> Collections.list(http.getHeaders(name)));
      if (fault != null) {
        throw new Rejection(400, fault);
      }
      modern = request.isModern();
    }
    boolean events =
        String.join(",", Collections.list(http.getHeaders("Accept"))).contains("text/event-stream");
    Conversation conversation = new Conversation(dispatcher, admission.forAccount(visit.account()));
    Response response = new Response(outlet, modern, events);
    conversation.receive(incoming, visit.caller(), visit.baseUrl(), response);
    response.startHeartbeat();
    if (modern) {
      outlet.whenAbandoned(conversation::cancelAll);
    }
  }

  /** Plain JSON for a quick answer; an event stream once there is anything to send before it. */
  private static final class Response implements Outbox {
    private final Outlet outlet;
    private final boolean modern;
    private final boolean events;
    private @Nullable Future<?> heartbeat;
    private boolean streaming;
    private boolean finished;

    Response(Outlet outlet, boolean modern, boolean events) {
      this.outlet = outlet;
      this.modern = modern;
      this.events = events;
    }

    synchronized void startHeartbeat() {
      if (!finished) {
        // White space before a JSON value does for a client that takes no events.
        heartbeat =
            Background.every(
                modern ? MODERN_HEARTBEAT : HEARTBEAT,
                () -> stream(Utf8Buffer.of(events ? ":\n\n" : "\n")));
      }
    }

    @Override
    public void progress(Map<String, Object> notification) {
      if (events) {
        stream(event(notification));
      }
    }

    private synchronized void stream(Utf8Buffer bytes) {
      if (finished) {
        return;
      }
      streaming = true;
      outlet.head(
          head -> {
            head.setContentType(events ? "text/event-stream" : "application/json");
            head.setHeader("X-Accel-Buffering", "no");
          });
      outlet.write(bytes);
    }

    @Override
    public synchronized void finish(@Nullable Object reply) {
      if (heartbeat != null) {
        heartbeat.cancel(false);
      }
      if (reply == null) {
        outlet.finish(202);
      } else if (streaming) {
        stream(events ? event(reply) : Json.encode(reply));
        outlet.close();
      } else {
        int status = reply instanceof Reply single ? HeaderRules.statusOf(single, modern) : 200;
        outlet.sendJson(reply, head -> head.setStatus(status));
      }
      finished = true;
    }

    private static Utf8Buffer event(Object message) {
      return Json.encode(message).prepend("event: message\ndata: ").append("\n\n");
    }
  }
}
