package dev.pagewright.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ServerTest {
  /** Runs a generated {@code main} in a process of its own, and returns its standard output. */
  private static String run(Build build, String... command)
      throws IOException, InterruptedException {
    Path errors = build.classes().resolveSibling("stderr.txt");
    Process process =
        new ProcessBuilder(build.command(command)).redirectError(errors.toFile()).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
    return output;
  }

  @Test
  void theGeneratedMainServesItsOwnTools() throws Exception {
    assertThat(
            run(
                Project.fixture("billing"),
                "billing.InvoiceRepositoryServer",
                "call",
                "list_invoices",
                "status=open"))
        .startsWith("# List invoices");
  }

  @Test
  void aServerWithoutToolsOfItsOwnServesThoseThatItsSetupAdds() throws Exception {
    Build build =
        new Project()
            .with(
                "p.Words",
                "class Words { @PaginatedTool List<String> words() { return List.of(\"oak\"); } }")
            .with(
                "p.App",
                """
                import dev.pagewright.runtime.*;
                @ToolServer
                class App implements ServerSetup {
                  App() throws java.io.IOException {}
                  App(String unused) {}
                  @Override
                  public void configure(PagewrightServer.Builder server) {
                    server.tools(WordsTools.of(new Words()));
                  }
                }
                """)
            .build()
            .assertClean();
    assertThat(build.generatedSources()).containsOnlyKeys("AppServer.java", "WordsTools.java");
    assertThat(run(build, "p.AppServer", "call", "words")).contains("| oak |");
  }
}
