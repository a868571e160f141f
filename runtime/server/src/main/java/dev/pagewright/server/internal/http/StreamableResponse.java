package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.SerialTasks;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.server.internal.mcp.Outbox;
import dev.pagewright.server.internal.mcp.Reply;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Plain JSON for a quick answer; an event stream once there is anything to send before it. */
final class StreamableResponse implements Outbox {
  /** Only a write shows that a client has gone, which is how 2026-07-28 cancels a call. */
  private static final Duration MODERN_HEARTBEAT = Duration.ofMillis(500);

  /** Often enough that little work is done for a client that has gone. */
  private static final Duration HEARTBEAT = Duration.ofSeconds(3);

  private final Response output;
  private final boolean modern;
  private final boolean events;
  private final boolean hasRequests;
  private final SerialTasks tasks = new SerialTasks();
  private @Nullable Future<?> heartbeat;
  private boolean streaming;
  private boolean finished;

  StreamableResponse(Response output, boolean modern, boolean events, boolean hasRequests) {
    this.output = output;
    this.modern = modern;
    this.events = events;
    this.hasRequests = hasRequests;
  }

  void startHeartbeat(ServerThreads threads) {
    tasks.run(
        () -> {
          if (!finished) {
            heartbeat = threads.every(modern ? MODERN_HEARTBEAT : HEARTBEAT, this::beat);
          }
        });
  }

  private void beat() {
    // White space before a JSON value does for a client that takes no events.
    tasks.run(() -> stream(events ? ServerSentEvents.heartbeat() : Utf8Buffer.of("\n")));
  }

  @Override
  public void progress(Map<String, Object> notification) {
    if (events) {
      tasks.run(() -> stream(ServerSentEvents.message(Json.encode(notification))));
    }
  }

  private void stream(Utf8Buffer bytes) {
    if (finished) {
      return;
    }
    streaming = true;
    output.head(
        head -> {
          ServerSentEvents.describe(head);
          if (!events) {
            head.setContentType("application/json");
          }
        });
    output.write(bytes);
  }

  @Override
  public void finish(@Nullable Object reply) {
    tasks.run(
        () -> {
          if (heartbeat != null) {
            heartbeat.cancel(false);
          }
          try {
            send(reply);
          } finally {
            finished = true;
            // Where the reply could not be sent, the client must not wait for it.
            output.finish(reply == null ? 202 : 500);
          }
        });
  }

  private void send(@Nullable Object reply) {
    if (reply == null) {
      if (hasRequests && events) {
        // A cancelled request gets no reply, and only an event stream can be without one.
        stream(ServerSentEvents.heartbeat());
      }
      return;
    }
    Utf8Buffer json = Json.encode(reply);
    if (streaming) {
      stream(events ? ServerSentEvents.message(json) : json);
    } else {
      int status = reply instanceof Reply single ? HeaderRules.statusOf(single, modern) : 200;
      output.sendJson(json, head -> head.setStatus(status));
    }
  }
}
