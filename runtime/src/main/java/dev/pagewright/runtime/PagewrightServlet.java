package dev.pagewright.runtime;

import dev.pagewright.runtime.http.HttpHandler;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/**
 * The HTTP handler as a plain servlet, for a container of your own. Map it to {@code /*} or to a
 * prefix such as {@code /tools/*}, with async support on; {@code /mcp}, {@code /sse}, {@code
 * /exports} and {@code /health} lie below that.
 */
@SuppressWarnings("exports") // The servlet API is optional; whoever uses this class has it.
public final class PagewrightServlet extends HttpServlet {
  private static final long serialVersionUID = 1;

  private final transient HttpHandler handler;

  /**
   * Creates the servlet. It can't tell where its container listens, so the server needs a token, an
   * OAuth issuer or {@code noAuth(true)}.
   */
  public PagewrightServlet(PagewrightServer server) {
    handler = new HttpHandler(server.spec(), null);
  }

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    handler.handle(request, response);
  }

  @Override
  public void destroy() {
    handler.drain();
  }
}
