package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.call;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServlet;
import dev.pagewright.server.testing.EmbeddedTomcat;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import jakarta.servlet.GenericServlet;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import java.net.Socket;
import java.util.concurrent.Callable;
import org.apache.coyote.Processor;
import org.junit.jupiter.api.Test;

/**
 * Each second, Tomcat lists the requests that wait and then checks each for a timeout. Under load
 * one may have ended in between; this plays that order of events.
 */
class LateTimeoutSweepTest {
  private final Servlet servlet =
      new PagewrightServlet(TestTool.over(TestTool.numbered(3)).server().noAuth(true).build());

  @Test
  void aSweepThatListedAnEndedRequestSparesTheNextOnItsConnection() throws Exception {
    try (LogCapture log = new LogCapture()) {
      assertThat(repliesAroundALateSweep(servlet))
          .containsSubsequence("HTTP/1.1 200", "\"id\":1,", "HTTP/1.1 200", "\"id\":2,");
      assertThat(log.lines()).noneMatch(line -> line.contains("Incident"));
    }
  }

  /** Shows that these events meet the fault. If Tomcat mends it, our long timeout can go. */
  @Test
  void withoutOurTimeoutTheSameSweepLosesIt() throws Exception {
    Servlet withoutTimeout =
        new GenericServlet() {
          @Override
          public void service(ServletRequest request, ServletResponse response)
              throws ServletException, IOException {
            servlet.service(request, response);
            request.getAsyncContext().setTimeout(0);
          }

          @Override
          public void destroy() {
            servlet.destroy();
          }
        };

    assertThat(repliesAroundALateSweep(withoutTimeout))
        .containsSubsequence("HTTP/1.1 200", "\"id\":1,", "HTTP/1.1 400")
        .doesNotContain("\"id\":2,");
  }

  /** Lists one request, and checks it when Tomcat has read half of the next. */
  private static String repliesAroundALateSweep(Servlet servlet) throws Exception {
    try (EmbeddedTomcat tomcat = new EmbeddedTomcat(url -> servlet)) {
      Web web = new Web(tomcat.url());
      try (Socket socket = web.connect()) {
        String first = call(1, TestTool.NAME, "");
        Web.write(socket, web.head(first.length()));
        await(() -> !tomcat.waitingProcessors().isEmpty());
        Processor listed = tomcat.waitingProcessors().get(0);
        Web.write(socket, first);
        await(() -> !hasRequest(listed) && tomcat.isIdle());

        String second = call(2, TestTool.NAME, "");
        String head = web.with("Connection", "close").head(second.length());
        int secondLine = head.indexOf('\n') + 1;
        Web.write(socket, head.substring(0, secondLine));
        await(() -> hasRequest(listed) && tomcat.isIdle());
        listed.timeoutAsync(System.currentTimeMillis());
        await(tomcat::isIdle);
        Web.write(socket, head.substring(secondLine) + second);

        return new String(socket.getInputStream().readAllBytes(), UTF_8);
      }
    }
  }

  private static boolean hasRequest(Processor processor) {
    return !processor.getRequest().requestURI().isNull();
  }

  /** A state that never comes fails the test, by its timeout. */
  private static void await(Callable<Boolean> state) throws Exception {
    while (!state.call()) {
      Thread.sleep(10);
    }
  }
}
