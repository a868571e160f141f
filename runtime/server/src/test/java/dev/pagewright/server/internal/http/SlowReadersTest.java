package dev.pagewright.server.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.server.testing.Container;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.server.testing.Web;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In a process of its own, whose heap is smaller than what the readers leave unread. */
@ParameterizedClass
@EnumSource(Container.class)
@Tag("slow")
class SlowReadersTest {
  private static final String EXPORT = Rpc.call(1, "wide_export", "`output`:`inline`,`millis`:0");
  private static final int READERS = 30;

  @Parameter Container container;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void unreadAnswersCannotExhaustTheHeap(boolean overSse) throws Exception {
    List<Socket> stalled = new ArrayList<>();
    try (ServerProcess server =
        container.launch(Map.of("JAVA_TOOL_OPTIONS", "-Xmx192m -XX:+ExitOnOutOfMemoryError"))) {
      Web web = server.web();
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
    Socket socket = web.getUnread("/sse");
    assertThat(web.post(Web.endpointOf(socket), EXPORT).statusCode()).isEqualTo(202);
    return socket;
  }
}
