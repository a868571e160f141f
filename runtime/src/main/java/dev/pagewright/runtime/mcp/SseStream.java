package dev.pagewright.runtime.mcp;

import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.server.transport.HttpServletSseServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One event stream of the SDK's transport for 2024-11-05. Messages for it are posted to our own
 * endpoint, since the SDK's knows neither callers nor cancellation nor batches.
 */
@SuppressWarnings(
    "deprecation") // The transport is deprecated; the clients that need it still exist.
public final class SseStream {
  private static final ShortcutMapper MAPPER =
      new ShortcutMapper() {
        @Override
        @Nullable Object shortcut(Object value, Type target) {
          return null;
        }

        @Override
        public String writeValueAsString(Object value) {
          return ((Written) value).json();
        }
      };

  private final HttpServletSseServerTransportProvider provider;
  private volatile @Nullable McpServerTransport transport;
  private volatile @Nullable PrintWriter writer;
  private volatile @Nullable Thread sender;

  /** Creates a stream that will tell its client to post to {@code messagePath}. */
  public SseStream(String messagePath) {
    provider =
        HttpServletSseServerTransportProvider.builder()
            .jsonMapper(MAPPER)
            .messageEndpoint(messagePath)
            .build();
    provider.setSessionFactory(
        opened -> {
          transport = opened;
          return new McpServerSession(messagePath, Duration.ZERO, opened, null, Map.of(), Map.of());
        });
  }

  /** Answers the client's GET, and leaves the response open. */
  public synchronized void open(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    provider.service(request, response);
    writer = response.getWriter();
  }

  /**
   * Sends a message or a batch, and waits until it is written. The thread must be this stream's
   * own, as {@link #forget} interrupts it.
   */
  public synchronized void send(String json) {
    sender = Thread.currentThread();
    if (writer != null) {
      requireNonNull(transport).sendMessage(new Written(json)).onErrorComplete().subscribe();
    }
  }

  /** Sends a comment, and returns whether the client is still there. */
  public synchronized boolean ping() {
    PrintWriter open = writer;
    if (open != null) {
      open.write(":\n\n");
    }
    return open != null && !open.checkError();
  }

  /** Stops writing, as the response is ending and the container may reuse it. */
  public void forget() {
    writer = null;
    // Ending a response does not end a write that is blocked on a slow reader.
    Thread blocked = sender;
    if (blocked != null) {
      blocked.interrupt();
    }
  }

  private record Written(String json) implements McpSchema.JSONRPCMessage {
    @Override
    public String jsonrpc() {
      return "2.0";
    }
  }
}
