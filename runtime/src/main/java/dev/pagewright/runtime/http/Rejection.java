package dev.pagewright.runtime.http;

import dev.pagewright.runtime.mcp.Reply;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A request that is turned away with an HTTP status. */
final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int SERVER_ERROR = -32000;

  private final int status;
  private final transient Reply body;
  private final transient Map<String, String> headers = new LinkedHashMap<>();

  Rejection(int status, String message) {
    this(status, Reply.error(null, SERVER_ERROR, message));
  }

  Rejection(int status, Reply body) {
    super(null, null, false, false);
    this.status = status;
    this.body = body;
  }

  static void requireMethod(HttpServletRequest request, String... allowed) {
    if (!List.of(allowed).contains(request.getMethod())) {
      throw new Rejection(405, "Use " + String.join(" or ", allowed) + " here.")
          .with("Allow", String.join(", ", allowed));
    }
  }

  Rejection with(String header, String value) {
    headers.put(header, value);
    return this;
  }

  /** Sets the status and the headers. */
  void describe(HttpServletResponse response) {
    response.setStatus(status);
    headers.forEach(response::setHeader);
  }

  Reply body() {
    return body;
  }
}
