package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

@SpringBootTest
class PurchaseToolsTest {
  @Autowired PagewrightServer.Builder builder;
  @Autowired PurchaseRepository purchases;
  @Autowired MeterRegistry meters;

  @Test
  void everyToolPagesSoundly() {
    PagewrightServer server = builder.build();

    server.check("list_all_purchases", Map.of()).assertPassed();
    server.check("list_purchases", Map.of("status", "OPEN")).assertPassed();
    server.check("list_large_purchases", Map.of("min_amount", "20")).assertPassed();
    server.check("list_purchases_by_country", Map.of("country", "DE")).assertPassed();
    server.check("list_spending", Map.of("customer", "Acme")).assertPassed();
  }

  @Test
  void aLazyAssociationNeedsTheTransaction() {
    Map<String, String> open = Map.of("status", "OPEN");

    assertThat(builder.build().call("list_purchases", open).text()).contains("Initech");
    assertThat(PurchaseRepositoryTools.of(purchases).call("list_purchases", open).text())
        .contains("failed on the server");
  }

  @Test
  void metricsCountCallsAndRows() {
    PagewrightServer server = builder.build();
    meters.clear();

    server.call("list_all_purchases", Map.of("limit", 7));
    server.call("list_all_purchases", Map.of("limit", 0));

    assertThat(meters.get("tool.rows").counter().count()).isEqualTo(7);
    assertThat(meters.get("tool.calls").tag("outcome", "ok").timer().count()).isOne();
    assertThat(meters.get("tool.calls").tag("outcome", "error").timer().count()).isOne();
  }
}
