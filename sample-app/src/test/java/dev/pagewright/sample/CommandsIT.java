package dev.pagewright.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.sample.SampleApp.Outcome;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CommandsIT {
  /** Any query on this database fails, since it does not exist and may not be created. */
  private static final String MISSING_DATABASE = "jdbc:h2:mem:missing;IFEXISTS=TRUE";

  private SampleApp app;

  @BeforeEach
  void prepare(@TempDir Path folder) {
    app = new SampleApp(folder);
  }

  @Test
  @Tag("slow")
  void callPrintsAPageFromTheDatabase() throws Exception {
    String page = app.run("call", "list_invoices", "status=open", "limit=3").success();

    assertThat(page).startsWith("# List invoices").contains("offset=3");
    assertThat(page.lines().filter(line -> line.contains("| INV-")))
        .hasSize(3)
        .allMatch(row -> row.contains("| OPEN |"));
  }

  @Test
  @Tag("slow")
  void theReadmesQuestionsGetTheAnswersThatAreShown() throws Exception {
    List<MatchResult> examples =
        Pattern.compile(
                "(?s)<!-- sample call -->\n```sh\nsample-app/run (.*?)```\n\n```text\n(.*?)```")
            .matcher(Files.readString(Path.of("../README.md")))
            .results()
            .toList();

    assertThat(examples).hasSize(2);
    for (MatchResult example : examples) {
      String[] words =
          Pattern.compile("'[^']*'|[^\\s\\\\]+")
              .matcher(example.group(1))
              .results()
              .map(word -> word.group().replace("'", ""))
              .toArray(String[]::new);
      assertThat(app.run(words).success()).isEqualToNormalizingWhitespace(example.group(2));
    }
  }

  @Test
  @Tag("slow")
  void callPrintsUtf8InAnyLocale() throws Exception {
    app.with("SAMPLE_ROWS", 0).with("LC_ALL", "C");

    assertThat(app.run("call", "list_customers", "country=pl", "limit=1").success())
        .contains("Łódź");
  }

  @Test
  void callExitsWithOneOnAToolError() throws Exception {
    Outcome outcome = app.run("call", "list_invoices", "minAmount=5");

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out() + outcome.err()).contains("minAmount", "min_amount");
  }

  @Test
  void toolsListsEveryToolWithoutOpeningTheDatabase() throws Exception {
    assertThat(app.with("SAMPLE_JDBC_URL", MISSING_DATABASE).run("tools").success())
        .contains("list_invoices_aggregate", "list_invoices_export", "min_amount")
        .contains("list_customers", "list_payments");
  }

  @Test
  void aClientConnectsAndListsToolsWithoutOpeningTheDatabase() {
    try (Client client = Client.stdio(app.with("SAMPLE_JDBC_URL", MISSING_DATABASE))) {
      assertThat(client.tools()).hasSize(12);
      assertThat(client.error("list_invoices", Map.of())).doesNotContain("mem:missing");
    }
  }

  @Test
  void theToolsForInvoicesCustomersAndPaymentsKeepToTheirShareOfAModelsContext() throws Exception {
    assertListing(9, 16_000, "--exclude-tools", "list_itemized_*");
  }

  @Test
  void theCompactStyleTakesHalfOfThat() throws Exception {
    assertListing(4, 8_000, "--tool-style=compact");
  }

  private void assertListing(int tools, int bytes, String... flags) throws Exception {
    Process server = app.processBuilder().command(app.command(flags)).start();
    try (OutputStream requests = server.getOutputStream()) {
      requests.write("{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/list\"}\n".getBytes(UTF_8));
    }
    byte[] reply = server.getInputStream().readAllBytes();

    assertThat(Json.MAPPER.readTree(reply).at("/result/tools")).hasSize(tools);
    assertThat(reply.length).isLessThanOrEqualTo(bytes);
  }

  @Test
  @Tag("slow")
  void configPrintsACommandThatStartsTheServer() throws Exception {
    JsonNode server = Json.parse(app.run("config").success()).requiredAt("/mcpServers/billing");
    List<String> command = new ArrayList<>(List.of(server.required("command").stringValue()));
    server.required("args").forEach(argument -> command.add(argument.stringValue()));

    try (Client client = Client.stdio(app, command)) {
      assertThat(client.tools()).hasSize(12);
    }
  }

  @Test
  @Tag("slow")
  void checkFindsNoFaultInAnyTool() throws Exception {
    assertThat(app.with("SAMPLE_ROWS", 500).run("check").success())
        .contains("list_invoices", "list_customers", "list_payments");
  }

  @Test
  void helpNamesTheCommands() throws Exception {
    assertThat(app.run("--help").success()).contains("tools", "call", "check", "config", "--http");
  }

  @Test
  void versionIsTheJars() throws Exception {
    assertThat(app.run("--version").success()).contains(System.getProperty("sample.version"));
  }

  @Test
  void aBadSettingIsExplained() throws Exception {
    Outcome outcome = app.with("SAMPLE_ROWS", "many").run("tools");

    assertThat(outcome.exitCode()).isNotZero();
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("SAMPLE_ROWS must be a whole number");
  }
}
