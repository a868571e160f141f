package dev.pagewright.engine.internal.source.method;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Asserts that a backend gives no result. Each call gets a backend of its own. */
final class Failures {
  private Failures() {}

  static void assertScansFail(Supplier<TestTool> tool, String... cause) {
    for (String scan : List.of(Client.AGGREGATE, Client.EXPORT)) {
      assertThat(tool.get().client().error(scan, "")).contains(cause);
    }
  }

  static void assertCheckFails(TestTool tool, String... cause) {
    assertThat(tool.toolSet().check(TestTool.NAME, Map.of()).toString())
        .contains("FAILED")
        .contains(cause);
  }
}
