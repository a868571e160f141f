package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.server.testing.Container;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.server.testing.Web;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("slow")
class ShutdownTest {
  @ParameterizedTest
  @EnumSource
  void clientsThatLeftHalfwayAreNotWaitedFor(Container container, @TempDir Path exports)
      throws Exception {
    try (ServerProcess server =
        container.launch(Map.of("PAGEWRIGHT_EXPORT_DIR", exports.toString()))) {
      Web web = server.web();
      String url = Rpc.answer(web.rpc(call(1, "wide_export", "`millis`:0"))).get("url").asString();
      String inline = call(2, "wide_export", "`millis`:0,`output`:`inline`");
      for (int i = 0; i < 20; i++) {
        readTheStart(web.getUnread(url));
        readTheStart(web.with("Accept-Encoding", "gzip").getUnread(url));
      }
      readTheStart(web.postUnread(inline));
      try (Socket sender = web.connect()) {
        Web.write(sender, web.head(1000) + "{");
      }
      try (Socket events = web.getUnread("/sse")) {
        web.post(Web.endpointOf(events), inline);
        events.getInputStream().readNBytes(1000);
      }
      Web.Sse stillOpen = web.sse();
      assertThat(Rpc.text(stillOpen.rpc(call(3, "list_items", "")))).contains("Rows 1-20");
      server.terminate();
    }
  }

  /** As {@code curl URL | head -1} does. */
  private static void readTheStart(Socket socket) throws Exception {
    try (socket) {
      assertThat(Web.status(socket)).isEqualTo(200);
    }
  }
}
