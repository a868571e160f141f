package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import org.junit.jupiter.api.Test;

/**
 * What the application supplies, and callers can't choose. The fixture {@code faults} has the plain
 * refusals.
 */
class SuppliersTest {
  @Test
  void aSupplierFillsOnlyItsExactType() {
    Tools tools =
        new Project()
            .with(
                "p.Meters",
                """
                class Meters {
                  interface Id { String value(); }
                  record TenantId(String value) implements Id {}
                  record DeviceId(String value) implements Id {}
                  static TenantId tenant(dev.pagewright.runtime.ToolContext c) { return new TenantId("acme"); }
                  static DeviceId device(String text) { return new DeviceId(text); }

                  @PaginatedTool(uses = Meters.class)
                  List<String> readings(TenantId t, Id device) { return List.of(t.value() + "/" + device.value()); }
                }
                """)
            .build()
            .assertClean()
            .tools("p.Meters");

    assertThat(tools.firstRow("readings", "{'device': 'd7'}").get("value").asString())
        .isEqualTo("acme/d7");
  }

  @Test
  void theAdviceForAParameterShowsTheSupplierFirst() {
    Project project =
        new Project()
            .with(
                "p.Meters",
                """
                interface Meters {
                  final class TenantId { TenantId(String value) {} }
                  @PaginatedTool List<String> readings(TenantId tenant);
                }
                """);

    assertThat(project.build().messages())
        .singleElement()
        .asString()
        .containsSubsequence("TenantId currentTenantId(ToolContext", "toTenantId(String");
  }
}
