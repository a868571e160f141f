package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.call;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServlet;
import dev.pagewright.server.testing.EmbeddedTomcat;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import java.net.Socket;
import java.util.List;
import org.apache.coyote.Processor;
import org.junit.jupiter.api.Test;

/**
 * Each second, Tomcat lists the requests that wait and then checks each for a timeout. Under load
 * one may have ended in between; this plays that order of events.
 */
class LateTimeoutSweepTest {
  /**
   * For what Tomcat does out of our sight. Too short a pause hides the fault, and fails nothing.
   */
  private static final long PAUSE_MILLIS = 300;

  @Test
  void aSweepThatListedAnEndedRequestSparesTheNextOnItsConnection() throws Exception {
    PagewrightServlet servlet =
        new PagewrightServlet(TestTool.over(TestTool.numbered(3)).server().noAuth(true).build());
    try (LogCapture log = new LogCapture();
        EmbeddedTomcat tomcat = new EmbeddedTomcat(url -> servlet)) {
      Web web = new Web(tomcat.url());
      try (Socket socket = web.connect()) {
        String first = call(1, TestTool.NAME, "");
        Web.write(socket, web.head(first.length()));
        List<Processor> listed = onceARequestWaits(tomcat);
        Web.write(socket, first);
        Thread.sleep(PAUSE_MILLIS);

        String second = call(2, TestTool.NAME, "");
        String head = web.with("Connection", "close").head(second.length());
        int middle = head.length() / 2;
        Web.write(socket, head.substring(0, middle));
        Thread.sleep(PAUSE_MILLIS);
        listed.forEach(processor -> processor.timeoutAsync(System.currentTimeMillis()));
        Thread.sleep(PAUSE_MILLIS);
        Web.write(socket, head.substring(middle) + second);

        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
            .containsSubsequence("HTTP/1.1 200", "\"id\":1,", "HTTP/1.1 200", "\"id\":2,");
      }
      assertThat(log.lines()).noneMatch(line -> line.contains("Incident"));
    }
  }

  private static List<Processor> onceARequestWaits(EmbeddedTomcat tomcat) throws Exception {
    List<Processor> waiting = tomcat.waitingProcessors();
    while (waiting.isEmpty()) {
      Thread.sleep(10);
      waiting = tomcat.waitingProcessors();
    }
    return waiting;
  }
}
