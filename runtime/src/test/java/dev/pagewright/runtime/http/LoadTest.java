package dev.pagewright.runtime.http;

import static dev.pagewright.runtime.testing.Rpc.call;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.Served;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.testing.Client;
import dev.pagewright.runtime.testing.Rpc;
import dev.pagewright.runtime.testing.TestTool;
import dev.pagewright.runtime.testing.Web;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LoadTest {
  private static final int CLIENTS = 64;
  private static final int ROWS = 1000;

  private Served served;

  @AfterEach
  void stop() throws Exception {
    served.stop();
  }

  @Test
  void everyReplyIsRightOrARefusalAndNothingIsKept() throws Exception {
    served = new Served(TestTool.over(TestTool.numbered(ROWS)).server().rateLimit(0).maxCalls(16));
    int answered = makeCalls(10_000);
    long before = heapInUse();
    answered += makeCalls(90_000);
    // One small object kept for each call would be more than this.
    assertThat(heapInUse() - before).isLessThan(4 << 20);
    assertThat(answered).isPositive();
  }

  @Test
  void slowReadersAndOversizedBodiesStallNoOne() throws Exception {
    TestTool wide =
        TestTool.values(Field.Type.TEXT, Collections.nCopies(100, "x".repeat(100_000)).toArray());
    served = new Served(wide.server().maxCalls(1).maxScans(1));
    Web web = served.web;
    String export = call(1, Client.EXPORT, "`output`:`inline`");
    List<Socket> stalled = new ArrayList<>();
    try {
      for (int i = 0; i < 6; i++) {
        stalled.add(web.postUnread(export));
        assertThat(Web.status(stalled.get(i))).isEqualTo(200);
      }
      // More senders than the container has threads.
      for (int i = 0; i < 250; i++) {
        stalled.add(web.connect());
        stalled
            .get(stalled.size() - 1)
            .getOutputStream()
            .write((web.head(1000) + "{").getBytes(UTF_8));
      }
      try (Socket huge = web.connect()) {
        huge.getOutputStream().write((web.head(1L << 40) + "{").getBytes(UTF_8));
        assertThat(Web.status(huge)).isEqualTo(413);
      }
      assertThat(web.post(call(2, TestTool.NAME, "`a`:`" + "x".repeat(5 << 20) + "`")).statusCode())
          .isEqualTo(413);
      assertThat(Rpc.text(web.rpc(call(3, TestTool.NAME, "`limit`:1"))))
          .contains("Rows 1-1 of 100");
      assertThat(Rpc.answer(web.rpc(export)).get("items")).hasSize(100);
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  private static long heapInUse() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /** Returns how many of the calls were answered with rows. */
  private int makeCalls(int calls) throws Exception {
    AtomicInteger remaining = new AtomicInteger(calls);
    ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
    int answered = 0;
    for (Future<Integer> client :
        clients.invokeAll(
            Collections.<Callable<Integer>>nCopies(CLIENTS, () -> runClient(remaining)))) {
      answered += client.get();
    }
    clients.shutdown();
    return answered;
  }

  private int runClient(AtomicInteger remaining) throws IOException {
    int answered = 0;
    try (Socket socket = served.web.connect()) {
      BufferedReader in =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
      for (int id = remaining.getAndDecrement(); id > 0; id = remaining.getAndDecrement()) {
        String request =
            call(id, TestTool.NAME, "`response_format`:`json`,`limit`:1,`offset`:" + id % ROWS);
        socket
            .getOutputStream()
            .write((served.web.head(request.length()) + request).getBytes(UTF_8));
        JsonNode reply = Client.EXACT.readTree(readBody(in));
        assertThat(reply.get("id").asInt()).isEqualTo(id);
        if (reply.at("/result/isError").asBoolean()) {
          assertThat(Rpc.text(reply)).startsWith("The server is busy");
        } else {
          assertThat(Rpc.text(reply)).endsWith("[{\"id\":" + (id % ROWS + 1) + "}]}");
          answered++;
        }
      }
    }
    return answered;
  }

  private static String readBody(BufferedReader in) throws IOException {
    int length = 0;
    for (String line = in.readLine(); !line.isEmpty(); line = in.readLine()) {
      length = line.startsWith("Content-Length: ") ? Integer.parseInt(line.substring(16)) : length;
    }
    char[] body = new char[length];
    for (int read = 0; read < length; ) {
      read += in.read(body, read, length - read);
    }
    return new String(body);
  }
}
