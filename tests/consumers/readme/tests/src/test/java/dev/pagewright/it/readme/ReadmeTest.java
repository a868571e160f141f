package dev.pagewright.it.readme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Runs the project of the walk-through, to which the README leads. */
class ReadmeTest {
  private static final Path EXAMPLE = Path.of("../example").toAbsolutePath().normalize();

  @Test
  void theExampleNeedsOneDependencyAndOneProcessorPathOfThisVersion() throws IOException {
    String pom = Files.readString(EXAMPLE.resolve("pom.xml"));
    String version = "<version>" + System.getProperty("pagewright.version") + "</version>";

    assertThat(pom)
        .containsOnlyOnce("<dependency>")
        .containsOnlyOnce("<path>")
        .doesNotContain("<parent>");
    assertThat(pom.replaceAll("\\s", ""))
        .contains(
            "pagewright-runtime</artifactId>" + version,
            "pagewright-processor</artifactId>" + version);
  }

  @Test
  void theExampleServesItsToolsToAClient() {
    try (Client client = Client.stdio("-jar", EXAMPLE.resolve("target/shop-1.0.jar").toString())) {
      assertThat(client.toolNames())
          .containsExactlyInAnyOrder("list_orders", "list_orders_aggregate", "list_orders_export");
      assertThat(Client.ids(client.walk("list_orders", Map.of("status", "open"))))
          .containsExactly(1, 3, 4);
      assertThat(client.export("list_orders", Map.of()).required("items")).hasSize(4);
      JsonNode totals = client.json("list_orders_aggregate", Map.of("sum", List.of("amount")));
      assertThat(totals.at("/items/0/sum_amount").decimalValue()).isEqualTo("252.59");
    }
  }

  @Test
  void eachCommandPrintsTheOutputShownAfterIt() throws Exception {
    List<Snippet> commands = labelled("example command");
    List<Snippet> outputs = labelled("example output");

    assertThat(commands).isNotEmpty().hasSameSizeAs(outputs);
    for (int i = 0; i < commands.size(); i++) {
      assertThat(run(commands.get(i)).strip())
          .isEqualToNormalizingNewlines(outputs.get(i).text().strip());
    }
  }

  @Test
  void theGeneratedCodeShownIsInTheGeneratedFile() throws IOException {
    List<Snippet> excerpts = labelled("example excerpt:");

    assertThat(excerpts).isNotEmpty();
    for (Snippet excerpt : excerpts) {
      excerpt.assertIsIn(EXAMPLE.resolve(excerpt.path()));
    }
  }

  private static List<Snippet> labelled(String prefix) throws IOException {
    return Snippet.in("docs/walk-through.md").stream()
        .filter(block -> block.label().startsWith(prefix))
        .toList();
  }

  /** Runs the block's last line, which is a {@code java} command without quotes. */
  private static String run(Snippet block) throws Exception {
    List<String> lines = block.text().lines().toList();
    String[] command = lines.get(lines.size() - 1).split(" +");
    assertThat(command[0]).isEqualTo("java");
    command[0] = Client.JAVA;
    // A reader sees both streams, so a stray warning is a difference too.
    Process process =
        new ProcessBuilder(command).directory(EXAMPLE.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
