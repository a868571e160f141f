package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import jakarta.servlet.http.HttpServletResponse;

/** The parts of a stream of server-sent events. */
final class ServerSentEvents {
  static final String TYPE = "text/event-stream";

  private ServerSentEvents() {}

  static void describe(HttpServletResponse response) {
    response.setContentType(TYPE + ";charset=UTF-8");
    response.setHeader("X-Accel-Buffering", "no");
  }

  /** Makes an event of data that has no line break, in place. */
  static Utf8Buffer event(String name, Utf8Buffer data) {
    return data.prepend("event: " + name + "\ndata: ").append("\n\n");
  }

  static Utf8Buffer message(Utf8Buffer json) {
    return event("message", json);
  }

  static Utf8Buffer heartbeat() {
    return Utf8Buffer.of(":\n\n");
  }
}
