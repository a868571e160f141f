package dev.pagewright.it.readme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocsTest {
  private static final Set<String> LANGUAGES =
      Set.of("java", "kotlin", "groovy", "xml", "properties");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/builds.md",
        "docs/columns.md",
        "docs/databases.md",
        "docs/guide.md",
        "docs/libraries.md",
        "docs/mounting.md",
        "docs/recipes.md",
        "docs/security.md",
        "docs/spring-boot.md"
      })
  void allCodeComesFromAProjectThatIsBuilt(String page) throws IOException {
    List<Snippet> code =
        Snippet.in(page).stream().filter(block -> LANGUAGES.contains(block.language())).toList();

    assertThat(code).isNotEmpty();
    for (Snippet block : code) {
      assertThat(block.label()).as("the comment before:%n%s", block.text()).startsWith("from: ");
      block.assertIsIn(sourceOf(block));
    }
  }

  /** A path starts at the checkout, or else at the consumer projects. */
  private static Path sourceOf(Snippet block) {
    Path file = Snippet.ROOT.resolve(block.path());
    return Files.exists(file)
        ? file
        : Snippet.ROOT.resolve("tests/consumers").resolve(block.path());
  }
}
