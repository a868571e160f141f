package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.annotations.internal.Contract;
import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class OtherVersionTest {
  private static final String SHELF =
      "public class Shelf { /** Lists books. */ @PaginatedTool List<String> books() { return List.of(); } }";

  @Test
  void codeOfALaterContractSaysRebuild() throws IOException {
    String generated =
        new Project().with("old.Shelf", SHELF).build().generatedSources().get("ShelfTools.java");
    String later =
        generated.replace(
            "requireContract(" + Contract.VERSION, "requireContract(" + (Contract.VERSION + 1));
    assertSaysRebuild(new Project().withFile("old/ShelfTools.java", later));
  }

  @Test
  void theVersionIsCheckedBeforeAnythingCanFailToLink() throws IOException {
    String generated =
        new Project().with("old.Shelf", SHELF).build().generatedSources().get("ShelfTools.java");
    String earlier =
        generated
            .replace(
                "requireContract(" + Contract.VERSION, "requireContract(" + (Contract.VERSION - 1))
            .replaceAll(
                "private static final class .*\\{",
                "$0 static { if (true) throw new NoSuchMethodError(); }");
    assertThat(earlier).contains("NoSuchMethodError");

    assertSaysRebuild(new Project().withFile("old/ShelfTools.java", earlier));
  }

  @Test
  void codeFromBeforeContractsHadNumbersSaysRebuild() {
    assertSaysRebuild(
        new Project()
            // Only the compiler sees this, as the test's own class is loaded first.
            .with("dev.pagewright.runtime.spi.GeneratedTool", "public class GeneratedTool<R> {}")
            .with(
                "old.ShelfTools",
                """
                public class ShelfTools {
                  public static dev.pagewright.runtime.ToolSet of(Shelf shelf) {
                    return dev.pagewright.runtime.ToolSet.of(
                        new dev.pagewright.runtime.spi.GeneratedTool<String>() {});
                  }
                }"""));
  }

  private static void assertSaysRebuild(Project tools) {
    Build build = tools.with("old.Shelf", SHELF).withProcessors().withOptions("-proc:none").build();
    assertThatThrownBy(() -> build.tools("old.Shelf"))
        .rootCause()
        .hasMessageContainingAll("old.Shelf", "another version", "rebuild");
  }
}
