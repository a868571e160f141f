package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.MODERN_META;
import static dev.pagewright.server.testing.Rpc.call;
import static dev.pagewright.server.testing.Rpc.request;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Served;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ProtocolErrorsTest {
  private static final String VERSION = "MCP-Protocol-Version";
  private static final String PING = request(1, "ping", "");

  private static Served served;
  private static Web web;

  @BeforeAll
  static void start() throws Exception {
    served = new Served(TestTool.over(TestTool.numbered(3)).server().token("t"));
    web = served.web.bearer("t");
  }

  @AfterAll
  static void stop() throws Exception {
    served.stop();
  }

  private static List<HttpResponse<String>> turnedAway(Web client) {
    return List.of(
        client.bearer("wrong").post(PING),
        client.with("Origin", "https://other.example").post(PING),
        client.with("Content-Type", "text/plain").post(PING),
        client.get("/mcp"),
        client.get("/elsewhere"));
  }

  @Test
  void aModernResultIsNeverPlainTextWhereASchemaPromisesJson() throws Exception {
    record Plain(String text, boolean isError, long rowCount) implements ToolResult {}
    Served replacing =
        new Served(
            TestTool.over(TestTool.numbered(1))
                .define(tool -> tool.outputSchema("{\"type\":\"object\"}"))
                .server()
                .around((context, call) -> new Plain("Replaced.", false, 0)));
    try {
      JsonNode reply =
          replacing.web.modern(TestTool.NAME).rpc(call(1, TestTool.NAME, "", MODERN_META));
      assertThat(reply.at("/error/code").asInt()).isEqualTo(-32603);
    } finally {
      replacing.stop();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"})
  void anHttpErrorForAnUnreadRequestHasNoId(String revision) {
    Web client = web.with(VERSION, revision);
    assertThat(client.rpc("{not json").propertyNames()).containsExactly("jsonrpc", "error");
    for (HttpResponse<String> response : turnedAway(client)) {
      assertThat(Client.EXACT.readTree(response.body()).propertyNames())
          .containsExactly("jsonrpc", "error");
    }
  }

  @Test
  void withinABatchAnUnreadableIdIsNull() {
    assertThat(web.rpc("[5]").at("/0/id").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"2024-11-05, true", "2025-06-18, true", "2025-11-25, false", "2099-01-01, false"})
  void inASessionTheHandshakeDecidesWhetherAnIdIsNull(String revision, boolean stated)
      throws Exception {
    Web.Sse session = web.sse();
    session.rpc(request(1, "initialize", "`protocolVersion`:`" + revision + "`"));
    JsonNode id = session.rpc("{not json").path("id");
    assertThat(stated ? id.isNull() : id.isMissingNode()).as("%s", id).isTrue();
  }

  @Test
  void theRetiredRangeOfCodesIsOnlyForOlderRevisions() {
    for (HttpResponse<String> response : turnedAway(web.with(VERSION, "2026-07-28"))) {
      assertThat(codeOf(response)).isEqualTo(response.statusCode());
    }
    assertThat(turnedAway(web.with(VERSION, "2025-11-25")))
        .extracting(ProtocolErrorsTest::codeOf)
        .containsOnly(-32000);
  }

  private static int codeOf(HttpResponse<String> response) {
    return Client.EXACT.readTree(response.body()).at("/error/code").asInt();
  }

  @ParameterizedTest
  @CsvSource({"`page-2`, true", "7, true", "{}, true", "null, false", "``, false"})
  void aToolListCursorThatWasNeverGivenIsInvalid(String cursor, boolean invalid) {
    String params = "`cursor`:" + cursor;
    for (JsonNode reply :
        List.of(
            web.rpc(request(1, "tools/list", params)),
            web.modern("")
                .with("Mcp-Method", "tools/list")
                .rpc(request(1, "tools/list", params + ",`_meta`:{" + MODERN_META + "}")))) {
      assertThat(reply.at("/error/code").asInt(0)).isEqualTo(invalid ? -32602 : 0);
      assertThat(reply.at("/result/tools")).hasSize(invalid ? 0 : 3);
    }
  }

  @Test
  void anUnknownRevisionGetsOneAnswerHoweverItIsStated() {
    HttpResponse<String> inBody = callStating("2099-01-01");
    HttpResponse<String> inHeader = web.with(VERSION, "2099-01-01").post(PING);
    assertThat(List.of(inBody.statusCode(), inHeader.statusCode())).containsOnly(400);
    assertThat(inBody.body()).isEqualTo(inHeader.body());
    JsonNode error = Client.EXACT.readTree(inBody.body()).get("error");
    assertThat(error.get("code").asInt()).isEqualTo(-32022);
    assertThat(error.at("/data/requested").asString()).isEqualTo("2099-01-01");
    JsonNode discovered =
        web.modern("")
            .with("Mcp-Method", "server/discover")
            .rpc(request(1, "server/discover", "`_meta`:{" + MODERN_META + "}"));
    assertThat(error.at("/data/supported"))
        .hasSize(5)
        .isEqualTo(discovered.at("/result/supportedVersions"))
        .allSatisfy(
            offered ->
                assertThat(Rpc.text(Web.replyIn(callStating(offered.asString()).body())))
                    .contains("| 3 |"));
  }

  private static HttpResponse<String> callStating(String revision) {
    return web.modern(TestTool.NAME)
        .with(VERSION, revision)
        .post(call(1, TestTool.NAME, "", MODERN_META.replace("2026-07-28", revision)));
  }
}
