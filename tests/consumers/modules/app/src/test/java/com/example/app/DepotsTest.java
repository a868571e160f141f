package com.example.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DepotsTest {
  @Test
  void servesOnTheModulePath() throws IOException {
    try (Client client =
        Client.stdio("-p", path(), "-m", "com.example.app/com.example.app.DepotsServer")) {
      assertServesBothRepositories(client);
    }
  }

  @Test
  void servesOnTheClassPath() throws IOException {
    try (Client client = Client.stdio("-cp", path(), "com.example.app.DepotsServer")) {
      assertServesBothRepositories(client);
    }
  }

  @Test
  void commandsRunOnTheModulePath() throws Exception {
    Process check =
        new ProcessBuilder(
                Client.JAVA,
                "-p",
                path(),
                "-m",
                "com.example.app/com.example.app.DepotsServer",
                "check")
            .redirectErrorStream(true)
            .start();

    assertThat(new String(check.getInputStream().readAllBytes(), UTF_8))
        .contains("list_depots: ok", "list_crates: ok");
    assertThat(check.waitFor()).isZero();
  }

  @Test
  void theChartsAreFoundOnTheModulePath() throws Exception {
    String request =
        """
        {"jsonrpc":"2.0","id":1,"method":"resources/read","params":{\
        "uri":"ui://pagewright/view.html","_meta":{\
        "io.modelcontextprotocol/protocolVersion":"2026-07-28",\
        "io.modelcontextprotocol/clientCapabilities":{"extensions":{\
        "io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}}}}}}
        """;
    Process server =
        new ProcessBuilder(
                Client.JAVA, "-p", path(), "-m", "com.example.app/com.example.app.DepotsServer")
            .redirectErrorStream(true)
            .start();
    try (OutputStream in = server.getOutputStream()) {
      in.write(request.getBytes(UTF_8));
    }

    assertThat(new String(server.getInputStream().readAllBytes(), UTF_8))
        .contains("<!doctype html>", "Chart.js Contributors");
    assertThat(server.waitFor()).isZero();
  }

  private static void assertServesBothRepositories(Client client) {
    JsonNode depots = client.json("list_depots", Map.of("offset", 1, "limit", 1));
    assertThat(depots.required("total").intValue()).isEqualTo(3);
    assertThat(Client.column(depots.get("items"), "city_name")).containsExactly("Porto");

    Map<String, String> inLyon = Map.of("city_name", "Lyon");
    assertThat(Client.ids(client.walk("list_crates", inLyon)))
        .containsExactly(3, 6, 9, 12, 15, 18, 21, 24, 27, 30);

    JsonNode weights =
        client.json(
            "list_crates_aggregate", Map.of("group_by", "depot.city_name", "sum", "weight_kg"));
    assertThat(Client.column(weights.get("items"), "sum_weight_kg"))
        .containsExactly("16.5", "14.5", "15.5");

    JsonNode csv =
        client.export("list_crates", Map.of("output", "csv", "fields", "[\"id\",\"packed_on\"]"));
    assertThat(Path.of(csv.required("path").stringValue()))
        .content()
        .contains("30,2031-01-30")
        .hasLineCount(31);
  }

  private static String path() throws IOException {
    return "target/classes"
        + File.pathSeparator
        + Files.readString(Path.of("target/libraries.txt"));
  }
}
