package dev.pagewright.charts.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.server.internal.view.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How the document is put together. {@code .ci/steps/charts} tests it in a browser. */
class ChartViewTest {
  private final String html = ServiceLoader.load(View.class).findFirst().orElseThrow().html();

  @Test
  void everyFileOfTheViewIsInTheDocument() throws IOException {
    Path folder = Path.of("src/main/resources/dev/pagewright/charts/internal");
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        assertThat(html)
            .as("%s", file)
            .contains(
                Files.readAllLines(file).stream()
                    .filter(line -> !line.matches("import .*|.*/\\* include .*"))
                    .toList());
      }
    }
  }

  @Test
  void itRefersToNoOtherFile() {
    assertThat(html)
        .doesNotContain("/* include", "sourceMappingURL", "<link", "<script src")
        .doesNotContainPattern("(?m)^import ");
  }

  @Test
  void theLibrariesKeepTheirLicences() {
    assertThat(html)
        .contains("Chart.js Contributors", "Christopher Jeffrey", "Permission is hereby granted");
  }
}
