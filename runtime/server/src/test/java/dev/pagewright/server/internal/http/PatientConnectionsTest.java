package dev.pagewright.server.internal.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.server.testing.Container;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Served;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.ByteArrayOutputStream;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("slow")
class PatientConnectionsTest {
  /** A load balancer commonly keeps an idle connection for 60 seconds. */
  private static final int SECONDS = 65;

  private static final String TEXT = "x".repeat(100_000);

  @ParameterizedTest
  @EnumSource
  void aSlowDownloadAndAnIdleConnectionLast(Container container, @TempDir Path exports)
      throws Exception {
    TestTool wide = TestTool.values(FieldType.TEXT, Collections.nCopies(200, TEXT).toArray());
    Served served = new Served(container, wide.server().exportDir(exports));
    Web web = served.web;
    String url = Rpc.answer(web.rpc(Rpc.call(1, Client.EXPORT, ""))).get("url").asString();
    try (Socket idle = web.connect();
        Socket download = web.getUnread(url)) {
      idle.getOutputStream()
          .write("HEAD /health HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(US_ASCII));
      ByteArrayOutputStream received = new ByteArrayOutputStream();
      for (int tenth = 0; tenth < 10 * SECONDS; tenth++) {
        received.write(download.getInputStream().readNBytes(2000));
        Thread.sleep(100);
      }
      download.getInputStream().transferTo(received);
      String body = received.toString(US_ASCII).split("\r\n\r\n", 2)[1];
      assertThat(body.lines().filter(line -> line.equals("{\"v\":\"" + TEXT + "\"}")).count())
          .isEqualTo(200);

      idle.getOutputStream()
          .write(
              "GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
                  .getBytes(US_ASCII));
      assertThat(new String(idle.getInputStream().readAllBytes(), US_ASCII))
          .endsWith("{\"status\":\"ok\"}");
    } finally {
      served.stop();
    }
  }
}
