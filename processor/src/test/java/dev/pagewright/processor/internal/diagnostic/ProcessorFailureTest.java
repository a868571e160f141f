package dev.pagewright.processor.internal.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessorFailureTest {
  /** Enough for javac, and soon used up. */
  private static final long SMALL_STACK = 300_000;

  @Test
  void aToolThatOverflowsTheStackIsAnErrorAndTheOthersAreStillGenerated() throws Exception {
    Project project =
        new Project()
            .onDisk()
            .with(
                "p.First",
                """
                interface First {
                  interface Growing<T> extends List<Growing<Growing<T>>> {}
                  record Row(Growing<String> values) {}
                  @PaginatedTool(description = "Rows.") List<Row> inAField();
                  @PaginatedTool(description = "Rows.") List<Growing<Long>> asTheRow();
                  @PaginatedTool(description = "Rows.") List<String> sound();
                }
                """)
            .with(
                "p.Second",
                "interface Second { @PaginatedTool(description = \"Rows.\") List<String> words(); }");
    FutureTask<Build> compilation = new FutureTask<>(project::build);
    new Thread(null, compilation, "compiler", SMALL_STACK).start();
    Build build = compilation.get();

    assertThat(build.diagnostics())
        .extracting(Diagnostic::getKind)
        .containsOnly(Diagnostic.Kind.ERROR);
    assertThat(build.diagnostics().stream().map(Build::describe).sorted())
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .startsWith("First.java:4 [PagewrightFailure] Pagewright failed on inAField()")
                    .contains("StackOverflowError", "dev.pagewright.processor."),
            second -> assertThat(second).startsWith("First.java:5 [PagewrightFailure]"));
    assertThat(build.generatedSources().get("FirstTools.java")).contains("new Sound(repository)");
    assertThat(build.generatedSources().get("SecondTools.java")).contains("new Words(repository)");
  }

  @Test
  void aFileThatCannotBeWrittenIsAnErrorOnItsRepository(@TempDir Path generated)
      throws IOException {
    assertThat(withBlockedOutput(generated).diagnostics().stream().map(Build::describe))
        .filteredOn(line -> !line.contains("Unclosed files")) // javac's own remark.
        .singleElement()
        .asString()
        .startsWith("First.java:1 [PagewrightFailure] Pagewright failed on First")
        .contains("blocked");
    assertThat(generated.resolve("open/SecondTools.java")).exists();
  }

  /** Builds two repositories. A file stands where the first one's package needs a folder. */
  static Build withBlockedOutput(Path generated) throws IOException {
    Files.createFile(generated.resolve("blocked"));
    return new Project()
        .with(
            "blocked.First",
            "interface First { @PaginatedTool(description = \"Rows.\") List<String> words(); }")
        .with(
            "open.Second",
            "interface Second { @PaginatedTool(description = \"Rows.\") List<String> words(); }")
        .onDisk()
        .withOptions("-s", generated.toString())
        .build();
  }
}
