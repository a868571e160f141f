package dev.pagewright.engine.internal.tool.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.output.file.ExportFormat;
import dev.pagewright.engine.internal.output.file.ExportFormats;
import dev.pagewright.runtime.PagewrightServer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnginePathTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "io.modelcontextprotocol.spec.McpSchema",
        "reactor.core.publisher.Mono",
        "jakarta.servlet.Servlet",
        "picocli.CommandLine"
      })
  void theEngineBringsNoProtocolAndNoCommandLine(String name) {
    assertThatThrownBy(() -> Class.forName(name)).isInstanceOf(ClassNotFoundException.class);
  }

  @Test
  void anOptionOfTheServerNamesItsArtifact() {
    assertThatThrownBy(() -> PagewrightServer.builder("shop").http("8080"))
        .hasMessageContaining("dev.pagewright:pagewright-runtime");
  }

  @Test
  void eachOutputThatIsAFileHasAFormat() {
    List<String> outputs = BuiltInArgument.OUTPUT.choices();
    assertThat(ExportFormats.ALL)
        .extracting(ExportFormat::name)
        .isEqualTo(outputs.subList(2, outputs.size()));
  }
}
