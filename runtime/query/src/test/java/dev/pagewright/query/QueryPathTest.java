package dev.pagewright.query;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryPathTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "dev.pagewright.engine.internal.tool.host.Engine",
        "tools.jackson.core.JsonParser",
        "com.fasterxml.jackson.annotation.JsonValue",
        "io.modelcontextprotocol.spec.McpSchema"
      })
  void itHasNeitherTheEngineNorJacksonNorAProtocol(String name) {
    assertThatThrownBy(() -> Class.forName(name)).isInstanceOf(ClassNotFoundException.class);
  }
}
