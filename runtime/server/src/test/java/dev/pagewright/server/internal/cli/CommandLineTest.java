package dev.pagewright.server.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.output.file.ExportOptions;
import dev.pagewright.engine.internal.tool.argument.ArgumentOptions;
import dev.pagewright.engine.internal.tool.call.ToolOptions;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.FilterType;
import dev.pagewright.runtime.spi.Launcher;
import dev.pagewright.server.internal.http.ServerOptions;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.server.testing.UnrulyApplication;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CommandLineTest {
  private record Run(int status, String out, String err) {}

  private static Run run(Map<String, String> environment, Predicate<String> jars, String... args)
      throws Exception {
    try (ServerProcess process = new ServerProcess(environment, jars, args)) {
      return new Run(process.exitStatus(), process.out.rest(), process.err.rest());
    }
  }

  private static Run run(String... args) throws Exception {
    return run(Map.of(), jar -> true, args);
  }

  @Test
  void callPrintsOnlyTheAnswer() throws Exception {
    Run run = run("call", "list_items_export", "where=id>=2", "where=id<4");
    assertThat(run.out()).isEqualTo("{\"count\":2,\"items\":[{\"id\":2},{\"id\":3}]}\n");
    assertThat(run.status()).isZero();
  }

  @Test
  void aFlagOverridesAVariableAndAToolErrorExitsWith1() throws Exception {
    Run run =
        run(
            Map.of("PAGEWRIGHT_MAX_GROUPS", "100"),
            jar -> true,
            "call",
            "list_items_aggregate",
            "group_by=id",
            "--max-groups=3");
    assertThat(run.out()).contains("more than 3 groups");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void helpDoesNotStartTheApplication() throws Exception {
    Run run = run("--help");
    assertThat(run.out())
        .contains("call TOOL", "--export-dir=DIR", "-h, --help", "-V, --version")
        .doesNotContain("--token", "--secret", "${");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void checkSaysWhatItCouldNotCheck() throws Exception {
    assertThat(run("check").out())
        .contains(
            "list_items: ok",
            "slow: not checked, as it needs filters. Run: check slow millis=VALUE");
  }

  static final class OnlyFilteredTools {
    private OnlyFilteredTools() {}

    public static void main(String[] args) {
      Filter<String> owner = Filter.required("owner", FilterType.of(String.class));
      TestTool items = TestTool.over(TestTool.numbered(3)).define(tool -> tool.filters(owner));
      Launcher.launch("filtered", "1", Object::new, application -> ToolSet.of(items), args);
    }
  }

  @Test
  void checkDoesNotPassWhenItCheckedNothing() throws Exception {
    try (ServerProcess process = new ServerProcess(OnlyFilteredTools.class, "check")) {
      assertThat(process.exitStatus()).isEqualTo(2);
      assertThat(process.out.rest()).contains("Run: check list_items owner=VALUE");
      assertThat(process.err.rest()).contains("No tool could be checked without filters.");
    }
  }

  @Test
  void configKeepsOptionsButNoSecret() throws Exception {
    Run run =
        run(Map.of("PAGEWRIGHT_SECRET", "hunter2"), jar -> true, "config", "--export-dir", "out");
    JsonNode entry = Client.EXACT.readTree(run.out()).at("/mcpServers/unruly");
    assertThat(Path.of(entry.get("command").asString())).isExecutable();
    assertThat(entry.get("args").valueStream().map(JsonNode::asString))
        .endsWith(UnrulyApplication.class.getName());
    assertThat(entry.at("/env/PAGEWRIGHT_EXPORT_DIR").asString())
        .isEqualTo(Path.of("out").toAbsolutePath().toString());
    assertThat(run.out()).doesNotContain("hunter2");
  }

  @Test
  void httpWithoutJettyNamesWhatToAdd() throws Exception {
    Run run =
        run(Map.of(), jar -> !jar.contains("jetty") && !jar.contains("servlet"), "--http", "0");
    assertThat(run.err())
        .contains("needs the dependency org.eclipse.jetty.ee11:jetty-ee11-servlet");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  @Tag("slow")
  void sigtermFinishesRunningCallsBeforeTheApplicationCloses() throws Exception {
    try (ServerProcess server =
        new ServerProcess(Map.of(), jar -> !jar.contains("nimbus"), "--http", "0")) {
      String url = server.err.await("Serving MCP at").replaceAll(".* at |/mcp", "");
      CompletableFuture<JsonNode> reply =
          CompletableFuture.supplyAsync(
              () -> new Web(url).rpc(Rpc.call(1, "slow", "`millis`:1500")));
      server.err.await("slow: started");
      server.process.toHandle().destroy();
      assertThat(Rpc.text(reply.get())).contains("| 1 |");
      assertThat(server.err.rest())
          .containsSubsequence("tool=slow", "outcome=ok", "application: closed")
          .doesNotContain("slow: stopped");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --timeuot 5            | Did you mean --timeout?
      --timeout soon         | --timeout must be a time such as
      --token abc            | Unknown option --token
      --http 99999           | --http must be a port
      --max-inline-bytes -1  | --max-inline-bytes must be 0 or a size
      --export-lifetime 200000h | from 1ms to 3650d
      --timeout 0.1ms        | from 1ms to 3650d
      --timeout P999999999999999D | from 1ms to 3650d
      --max-groups 3000000000 | from 1 to 2147483647
      --rate-limit -1        | from 0 to 2147483647
      --export-quota 99999999999GB | from 1 to 9223372036854775807 bytes
      --http localhost:65536 | from 0 to 65535
      tool                   | Did you mean tools?
      call list_items limit  | name=value
      """)
  void namesAFaultInTheCommandLine(String line, String advice) {
    assertThatThrownBy(
            () -> {
              Invocation invocation = Invocation.of("test", line.split(" ", -1));
              invocation.applyTo(Settings.DEFAULTS);
              invocation.toolArguments();
            })
        .isInstanceOf(SetupException.class)
        .hasMessageContaining(advice);
  }

  @Test
  void readsValuesAsOperatorsWriteThem() {
    String[] args = {
      "--timeout",
      "1.5",
      "--scan-timeout=PT2M",
      "--export-quota",
      "2 GB",
      "--max-inline-bytes=9MiB",
      "--read-tool",
      "--ignore-argument",
      "a,b",
      "--ignore-argument=c"
    };
    Settings settings = Invocation.of("test", args).applyTo(Settings.DEFAULTS);
    assertThat(settings.get(ToolOptions.TIMEOUT)).hasMillis(1500);
    assertThat(settings.get(ToolOptions.SCAN_TIMEOUT)).hasMinutes(2);
    assertThat(settings.get(ExportOptions.EXPORT_QUOTA)).isEqualTo(2_000_000_000L);
    assertThat(settings.get(ToolOptions.MAX_INLINE_BYTES)).isEqualTo(9L << 20);
    assertThat(settings.get(ToolOptions.READ_TOOL)).isTrue();
    assertThat(settings.get(ArgumentOptions.IGNORE_ARGUMENT)).containsExactly("a", "b", "c");
  }

  @Test
  void anEmptyTokenDoesNotTurnAuthenticationOff() {
    assertThatThrownBy(
            () ->
                Settings.DEFAULTS.withEnvironment(
                    ServerOptions.ALL, Map.of("PAGEWRIGHT_TOKEN", "")))
        .hasMessageContaining("PAGEWRIGHT_TOKEN must be");
  }
}
