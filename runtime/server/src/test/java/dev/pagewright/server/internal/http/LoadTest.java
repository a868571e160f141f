package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.call;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.server.testing.Container;
import dev.pagewright.server.testing.QuickCalls;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Served;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Container.class)
@Tag("slow")
class LoadTest {
  private static final int PLACES = 16;

  @Parameter Container container;

  private Served served;

  @AfterEach
  void stop() throws Exception {
    served.stop();
  }

  private Web serveRows() throws Exception {
    TestTool rows = TestTool.over(TestTool.numbered(QuickCalls.ROWS));
    served = new Served(container, rows.server().rateLimit(0).maxCalls(PLACES));
    return served.web;
  }

  @Test
  void withinItsPlacesEveryCallIsAnsweredAndNothingIsKept() throws Exception {
    Web web = serveRows();
    assertThat(QuickCalls.answered(web, 2000, 1)).isEqualTo(2000);
    assertThat(QuickCalls.answered(web, 2000, PLACES)).isEqualTo(2000);
    long before = heapInUse();
    assertThat(QuickCalls.answered(web, 20_000, PLACES)).isEqualTo(20_000);
    // A hundred bytes kept for each call would be more than this.
    assertThat(heapInUse() - before).isLessThan(2_000_000);
  }

  @Test
  void aCallIsRefusedExactlyWhileEveryPlaceIsTaken() throws Exception {
    Semaphore started = new Semaphore(0);
    Semaphore finish = new Semaphore(0);
    TestTool held =
        TestTool.binding(
            arguments -> {
              started.release();
              finish.acquire();
              return Shape.LIST.query(TestTool.numbered(1), 1);
            });
    TestTool rows = TestTool.over(TestTool.numbered(QuickCalls.ROWS));
    served =
        new Served(
            container,
            rows.server().tools(held.named("held").toolSet()).rateLimit(0).maxCalls(PLACES));
    Web web = served.web;
    List<Socket> holders = new ArrayList<>();
    for (int i = 0; i < PLACES; i++) {
      holders.add(web.postUnread(call(i, "held", "")));
    }
    started.acquire(PLACES);
    int answeredWhenFull = QuickCalls.answered(web, 2000, 4 * PLACES);
    finish.release(PLACES);
    for (Socket holder : holders) {
      try (holder) {
        assertThat(Web.status(holder)).isEqualTo(200);
      }
    }
    assertThat(answeredWhenFull).isZero();
    // Under overload the places change hands all the time, and none may be lost by it.
    assertThat(QuickCalls.answered(web, 2000, 4 * PLACES)).isGreaterThanOrEqualTo(PLACES);
    assertThat(QuickCalls.answered(web, 2000, PLACES)).isEqualTo(2000);
  }

  @Test
  void clientsThatHangUpSpoilNoOtherCall() throws Exception {
    TestTool rows = TestTool.over(TestTool.numbered(QuickCalls.ROWS));
    served = new Served(container, rows.server().rateLimit(0).maxCalls(1000).maxScans(1000));
    Web web = served.web;
    FutureTask<Integer> staying = new FutureTask<>(() -> QuickCalls.answered(web, 5000, 8));
    new Thread(staying).start();
    for (int i = 0; !staying.isDone(); i++) {
      String meta = i % 2 == 0 ? "" : "`progressToken`:1";
      try (Socket leaving = web.postUnread(call(i, Client.AGGREGATE, "", meta))) {
        leaving.setSoLinger(i % 4 < 2, 0);
        Thread.sleep(i % 3);
      }
    }
    assertThat(staying.get()).isEqualTo(5000);
  }

  @Test
  void slowReadersAndOversizedBodiesStallNoOne() throws Exception {
    TestTool wide =
        TestTool.values(FieldType.TEXT, Collections.nCopies(100, "x".repeat(100_000)).toArray());
    served = new Served(container, wide.server().maxCalls(1).maxScans(1));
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
}
