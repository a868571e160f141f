package com.example.helpdesk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import dev.pagewright.it.Probes;
import dev.pagewright.runtime.McpMount;
import dev.pagewright.runtime.ToolContext;
import io.modelcontextprotocol.server.McpServerFeatures;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.springframework.ai.mcp.customizer.McpSyncServerCustomizer;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;
import tools.jackson.databind.JsonNode;

@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
class LenientHostTest {
  private static final URI DOWNLOADS = URI.create("https://helpdesk.example/downloads/");
  private static final Map<String, Path> PUBLISHED = new ConcurrentHashMap<>();

  @LocalServerPort int port;

  @TestConfiguration
  static class LenientProbes {
    @Bean
    @Primary
    McpSyncServerCustomizer withoutValidation() {
      return server -> server.validateToolInputs(false).immediateExecution(true);
    }

    @Bean
    List<McpServerFeatures.SyncToolSpecification> probes() {
      return McpMount.of(Probes.server())
          .callers(context -> null)
          .linkedFiles(LenientProbes::publish)
          .syncTools();
    }

    private static URI publish(Path file, ToolContext context) {
      URI link = DOWNLOADS.resolve(UUID.randomUUID().toString());
      PUBLISHED.put(link.toString(), file);
      return link;
    }
  }

  @Test
  void spellingIsTolerantButARoundedDecimalIsRefused() {
    try (Client client = Client.http(port, Map.of())) {
      JsonNode page = client.json("list_sightings", Map.of("limit", "7"));

      assertThat(page.at("/items/0/thread").stringValue()).startsWith("http-nio-");
      assertThat(client.error("list_sightings", Map.of("amount", 0.1)))
          .contains("Send it as a string");
    }
  }

  @Test
  void anExportFileIsOfferedAtTheHostsLink() {
    try (Client client = Client.http(port, Map.of())) {
      JsonNode export = client.export("list_sightings", Map.of("amount", "4.20", "output", "csv"));

      assertThat(export.has("path")).isFalse();
      assertThat(PUBLISHED.get(export.required("url").stringValue())).content().contains("4.20");
    }
  }
}
