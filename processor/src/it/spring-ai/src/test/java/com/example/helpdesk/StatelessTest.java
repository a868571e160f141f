package com.example.helpdesk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import dev.pagewright.it.MountContract;
import dev.pagewright.it.Probes;
import dev.pagewright.runtime.McpMount;
import io.modelcontextprotocol.server.McpStatelessServerFeatures;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.context.annotation.Bean;

@SpringBootTest(
    webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
    properties = "spring.ai.mcp.server.protocol=STATELESS")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StatelessTest extends MountContract {
  @LocalServerPort int port;
  private Client client;

  @TestConfiguration
  static class StatelessProbes {
    @Bean
    List<McpStatelessServerFeatures.SyncToolSpecification> probes() {
      return McpMount.of(Probes.server()).callers(context -> null).statelessTools();
    }
  }

  @BeforeAll
  void connect() {
    client = Client.http(port, Map.of());
  }

  @AfterAll
  void disconnect() {
    client.close();
  }

  @Override
  protected Client client() {
    return client;
  }

  @Override
  protected String hostThreadPrefix() {
    return "http-nio-";
  }

  @Test
  void aBeanOfToolsForSessionsIsNotServed() {
    assertThat(client.toolNames())
        .contains("opening_hours", "list_sightings")
        .doesNotContain("list_tickets");
  }
}
