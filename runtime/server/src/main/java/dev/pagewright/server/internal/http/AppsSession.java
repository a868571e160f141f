package dev.pagewright.server.internal.http;

import dev.pagewright.server.internal.mcp.McpApps;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.UUID;

/**
 * Before 2026-07-28 a client announces MCP Apps only in its handshake. It then gets a session id
 * that says so, and sends that with each request. Nothing is stored, and the id grants no right.
 */
final class AppsSession {
  static final String HEADER = "Mcp-Session-Id";

  private static final String PREFIX = "apps-";

  private AppsSession() {}

  static void open(HttpServletResponse response) {
    response.setHeader(HEADER, PREFIX + UUID.randomUUID());
  }

  static boolean isOpen(HttpServletRequest request) {
    String id = request.getHeader(HEADER);
    return id != null && id.startsWith(PREFIX) && McpApps.hasView();
  }
}
