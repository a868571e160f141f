package dev.pagewright.runtime.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.testing.Rpc;
import dev.pagewright.runtime.testing.ServerProcess;
import dev.pagewright.runtime.testing.Web;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a process of its own, whose heap is smaller than what the readers leave unread. */
class SlowReadersTest {
  private static final String EXPORT = Rpc.call(1, "wide_export", "`output`:`inline`,`millis`:0");
  private static final int READERS = 30;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void unreadAnswersCannotExhaustTheHeap(boolean overSse) throws Exception {
    List<Socket> stalled = new ArrayList<>();
    try (ServerProcess server =
        new ServerProcess(
            Map.of("JAVA_TOOL_OPTIONS", "-Xmx192m -XX:+ExitOnOutOfMemoryError"),
            jar -> true,
            "--http",
            "0")) {
      Web web = new Web(server.err.await("Serving MCP at").replaceAll(".* at |/mcp", ""));
      for (int i = 0; i < READERS; i++) {
        stalled.add(overSse ? stallOnSse(web) : web.postUnread(EXPORT));
        assertThat(server.err.await("tool=wide_export")).endsWith("outcome=ok");
      }
      assertThat(Rpc.answer(web.rpc(EXPORT)).get("items")).hasSize(80);
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  private static Socket stallOnSse(Web web) throws IOException {
    Socket socket = web.connect();
    socket.getOutputStream().write("GET /sse HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
    BufferedReader events =
        new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    String endpoint =
        events.lines().filter(line -> line.startsWith("data: ")).findFirst().orElseThrow();
    assertThat(web.post(endpoint.substring("data: ".length()), EXPORT).statusCode()).isEqualTo(202);
    return socket;
  }
}
