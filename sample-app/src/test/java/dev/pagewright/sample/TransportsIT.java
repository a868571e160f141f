package dev.pagewright.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.sample.SampleApp.Running;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The same calls give the same answers over stdio, Streamable HTTP and SSE. */
class TransportsIT {
  private static final int INVOICES = 2_000;

  private static Running httpServer;
  private static Client stdio;
  private static Client streamableHttp;
  private static Client sse;

  @BeforeAll
  static void connect(@TempDir Path folder) throws Exception {
    SampleApp app = new SampleApp(folder).with("SAMPLE_ROWS", INVOICES);
    httpServer = app.start("--http", "0");
    stdio = Client.stdio(app);
    streamableHttp = Client.streamableHttp(httpServer.endpoint());
    sse = Client.sse(httpServer.endpoint());
  }

  @AfterAll
  static void disconnect() {
    try {
      Stream.of(stdio, streamableHttp, sse).filter(Objects::nonNull).forEach(Client::close);
    } finally {
      httpServer.close();
    }
  }

  @Test
  void toolsAreListedAlike() throws Exception {
    assertThat(sameEverywhere(Client::tools)).hasSize(12);
  }

  @Test
  void aSortedPageIsTheSameInBothFormats() throws Exception {
    for (String format : List.of("markdown", "json")) {
      Map<String, ?> arguments =
          Map.of(
              "status",
              "overdue",
              "sort",
              List.of("-amount"),
              "offset",
              7,
              "response_format",
              format);
      String answer = sameEverywhere(client -> client.text("list_invoices", arguments));

      assertThat(answer).contains("OVERDUE");
    }
  }

  @Test
  @Tag("slow")
  void textBeyondAsciiSurvivesInBothDirections() throws Exception {
    Map<String, ?> arguments = Map.of("where", List.of("city=Łódź"), "output", "inline");
    String answer = sameEverywhere(client -> client.text("list_customers_export", arguments));

    assertThat(answer).contains("Łódź");
  }

  @Test
  void aDecimalArgumentKeepsEveryDigit() throws Exception {
    Map<String, ?> largest =
        Map.of("sort", List.of("-amount"), "limit", 1, "response_format", "json");
    BigDecimal most =
        stdio.json("list_invoices", largest).requiredAt("/items/0/amount").decimalValue();

    assertThat(invoicesOfAtLeast(most)).isEqualTo(1);
    assertThat(invoicesOfAtLeast(most.add(new BigDecimal("1e-20")))).isZero();
  }

  @Test
  void aKeysetWalkGivesTheSameRows() throws Exception {
    List<JsonNode> payments = sameEverywhere(TransportsIT::walkPayments);

    JsonNode count = stdio.json("list_payments_aggregate", Map.of("response_format", "json"));
    assertThat(Json.ids(payments))
        .hasSizeGreaterThan(1_000)
        .isEqualTo(Json.idsUpTo(count.required("rows_scanned").longValue()));
  }

  @Test
  void anAggregateIsTheSame() throws Exception {
    Map<String, ?> arguments =
        Map.of("group_by", List.of("issued_on:year"), "avg", List.of("amount"));
    String answer = sameEverywhere(client -> client.text("list_invoices_aggregate", arguments));

    assertThat(answer).contains("2024", "2025", "2026", "avg_amount");
  }

  @Test
  void anInlineExportIsTheSame() throws Exception {
    JsonNode export =
        sameEverywhere(client -> client.json("list_invoices_export", Map.of("output", "inline")));

    assertThat(Json.ids(Json.items(export))).isEqualTo(Json.idsUpTo(INVOICES));
  }

  @ParameterizedTest
  @ValueSource(strings = {"jsonl", "csv"})
  void anExportedFileIsTheSameByPathAndByUrl(String output) throws Exception {
    byte[] file =
        sameEverywhere(
            client ->
                Client.download(client.json("list_invoices_export", Map.of("output", output))));

    assertThat(new String(file, UTF_8)).contains("INV-100001", "INV-102000");
  }

  @Test
  void badArgumentsGetTheSameError() throws Exception {
    Map<String, ?> arguments = Map.of("limit", 0, "status", "late", "issued_from", "2025-02-30");
    String answer = sameEverywhere(client -> client.error("list_invoices", arguments));

    assertThat(answer).contains("limit", "OVERDUE", "issued_from");
  }

  private static int invoicesOfAtLeast(BigDecimal amount) throws IOException {
    Map<String, ?> arguments = Map.of("min_amount", amount, "response_format", "json");
    return sameEverywhere(client -> client.json("list_invoices", arguments))
        .required("total")
        .intValue();
  }

  private static List<JsonNode> walkPayments(Client client) {
    List<JsonNode> payments = new ArrayList<>();
    Map<String, Object> arguments = new HashMap<>(Map.of("limit", 100, "response_format", "json"));
    JsonNode page;
    do {
      page = client.json("list_payments", arguments);
      payments.addAll(Json.items(page));
      arguments.put("cursor", page.path("next_cursor").asString(""));
    } while (page.required("has_more").booleanValue() && payments.size() <= 2 * INVOICES);
    return payments;
  }

  private static <T> T sameEverywhere(Question<T> question) throws IOException {
    T answer = question.ask(stdio);
    assertThat(question.ask(streamableHttp)).as("over Streamable HTTP").isEqualTo(answer);
    assertThat(question.ask(sse)).as("over SSE").isEqualTo(answer);
    return answer;
  }

  private interface Question<T> {
    T ask(Client client) throws IOException;
  }
}
