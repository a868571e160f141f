package com.example.billing;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.billing.Shipments.Reply;
import com.example.billing.Shipments.Shipment;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pagewright.runtime.ToolSet;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Pages a carrier's API that looks at four ids a request, and so gives short and empty pages. */
class ShipmentsTest {
  private static final int LAST_ID = 30;
  private static final Pattern QUERY =
      Pattern.compile("pageSize=(\\d+)(?:&pageToken=after&(\\d+))?");

  private HttpServer carrier;
  private volatile int status = 200;
  private ToolSet tools;

  @BeforeEach
  void start() throws IOException {
    carrier = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    carrier.createContext("/shipments", this::answer);
    carrier.start();
    URI api = URI.create("http://127.0.0.1:" + carrier.getAddress().getPort() + "/");
    tools = ShipmentsTools.of(new Shipments(api));
  }

  @AfterEach
  void stop() {
    carrier.stop(0);
  }

  @Test
  void shortAndEmptyPagesAreNotTheEnd() {
    tools.check("list_shipments", Map.of()).assertPassed();
    assertThat(tools.call("list_shipments_export", Map.of()).rowCount()).isEqualTo(20);
  }

  @Test
  void aRateLimitTellsTheModelHowLongToWait() {
    status = 429;

    assertThat(tools.call("list_shipments", Map.of()).text()).contains("Wait 12 seconds");
  }

  @Test
  void anotherFailureGivesOnlyAnIncidentId() {
    status = 503;

    assertThat(tools.call("list_shipments", Map.of()).text())
        .contains("incident")
        .doesNotContain("carrier");
  }

  private void answer(HttpExchange exchange) throws IOException {
    Matcher query = QUERY.matcher(exchange.getRequestURI().getQuery());
    assertThat(query.matches()).isTrue();
    int after = query.group(2) == null ? 0 : Integer.parseInt(query.group(2));
    int last = Math.min(LAST_ID, after + Math.min(4, Integer.parseInt(query.group(1))));
    List<Shipment> shipments =
        IntStream.rangeClosed(after + 1, last)
            .filter(id -> id <= 10 || id > 20)
            .mapToObj(id -> new Shipment(id, "Porto"))
            .toList();
    byte[] body =
        JsonMapper.shared()
            .writeValueAsBytes(new Reply(shipments, last < LAST_ID ? "after&" + last : null));
    exchange.getResponseHeaders().add("Retry-After", "12");
    exchange.sendResponseHeaders(status, body.length);
    try (exchange) {
      exchange.getResponseBody().write(body);
    }
  }
}
