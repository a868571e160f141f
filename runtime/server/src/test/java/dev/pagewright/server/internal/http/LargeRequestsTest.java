package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.call;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.server.testing.Container;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.server.testing.Web;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Requests within {@code --max-request-bytes} that, once parsed, are larger than the heap. */
@Tag("slow")
class LargeRequestsTest {
  private static final Map<String, String> SMALL_HEAP =
      Map.of("JAVA_TOOL_OPTIONS", "-Xmx64m -XX:+ExitOnOutOfMemoryError");

  private static final List<String> TOO_MANY_VALUES =
      List.of(
          array("{}", 1_300_000),
          array("1.0", 950_000),
          array(array("[]", 1000), 1300),
          IntStream.range(0, 300_000)
              .mapToObj(i -> "`" + i + "`:{}")
              .collect(joining(",", "{", "}")));

  /** One of these fits, and thirty together do not. */
  private static final String HEAVY =
      call(7, "slow", "`millis`:50", "`notes`:" + array("{`a`:{}}", 25_000));

  private static String array(String item, int count) {
    return "[" + String.join(",", Collections.nCopies(count, item)) + "]";
  }

  private static void assertNamesTheLimit(JsonNode reply) {
    assertThat(reply.at("/error/message").asString()).contains("MiB", "-Xmx", "--max-array-items");
    assertThat(reply.get("id").asInt()).isEqualTo(7);
  }

  @Test
  void stdioNamesTheLimitAndGoesOn() throws Exception {
    try (ServerProcess server = new ServerProcess(SMALL_HEAP, jar -> true, "--max-calls", "1")) {
      for (String value : TOO_MANY_VALUES) {
        assertNamesTheLimit(server.ask(call(7, "list_items", "`a`:" + value)));
      }
      server.send(call(7, "slow", "`millis`:1500"));
      for (int i = 0; i < 30; i++) {
        server.send(HEAVY);
      }
      for (int i = 0; i <= 30; i++) {
        assertThat(Rpc.text(server.receive())).contains("| 1 |");
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void httpNamesTheLimitAndGoesOn(Container container) throws Exception {
    try (ServerProcess server = container.launch(SMALL_HEAP)) {
      Web web = server.web();
      for (String value : TOO_MANY_VALUES) {
        HttpResponse<String> response = web.post(call(7, "list_items", "`a`:" + value));
        assertThat(response.statusCode()).isEqualTo(413);
        assertNamesTheLimit(Web.replyIn(response.body()));
      }
      String longText = call(7, "list_items", "`a`:`" + "x".repeat(3_500_000) + "`");
      List<FutureTask<HttpResponse<String>>> atOnce = new ArrayList<>();
      for (int i = 0; i < 60; i++) {
        String body = i % 2 == 0 ? HEAVY : longText;
        atOnce.add(new FutureTask<>(() -> web.post(body)));
        new Thread(atOnce.get(i)).start();
      }
      for (FutureTask<HttpResponse<String>> sent : atOnce) {
        HttpResponse<String> response = sent.get();
        assertThat(response.statusCode()).isIn(200, 503);
        assertThat(response.body()).contains(response.statusCode() == 200 ? "result" : "-Xmx");
      }
      // Each needs most of the memory, so all of that came back.
      assertThat(Rpc.text(web.rpc(HEAVY))).contains("| 1 |");
      assertThat(web.post(longText).statusCode()).isEqualTo(200);
    }
  }
}
