package com.example.billing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.it.Client;
import dev.pagewright.it.MountContract;
import dev.pagewright.it.Probes;
import dev.pagewright.it.SlowToStop;
import dev.pagewright.runtime.McpMount;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HandBuiltServerTest extends MountContract {
  private static Client client;

  /** A host with the SDK's defaults. */
  static final class StrictHost {
    public static void main(String[] args) {
      McpServer.sync(new StdioServerTransportProvider(McpJsonDefaults.getMapper()))
          .tools(McpMount.of(Probes.server()).callers(context -> null).syncTools())
          .tools(McpMount.of(SlowToStop.server()).syncTools())
          .build();
    }
  }

  /** A host that leaves arguments to the tools, and shares its files with the client. */
  static final class LenientHost {
    public static void main(String[] args) {
      McpServer.sync(new StdioServerTransportProvider(McpJsonDefaults.getMapper()))
          .validateToolInputs(false)
          .tools(McpMount.of(Probes.server()).callers(context -> null).localFiles().syncTools())
          .build();
    }
  }

  @BeforeAll
  static void start() {
    client = Client.stdio(StrictHost.class);
  }

  @AfterAll
  static void stop() {
    client.close();
  }

  @Override
  protected Client client() {
    return client;
  }

  @Override
  protected String hostThreadPrefix() {
    return "boundedElastic-";
  }

  @Test
  void oneLineServesARepository() {
    try (Client billing = Client.stdio(HandBuiltServer.class)) {
      assertThat(Client.ids(billing.walk("list_invoices", Map.of())))
          .isEqualTo(IntStream.rangeClosed(1, 60).boxed().toList());
    }
  }

  @Test
  void aTimeoutIsAnsweredOnceTheMethodHasReturned() {
    assertThat(client.error("list_for_ever", Map.of())).contains("timed out");
    assertThat(client.text("list_for_ever_export", Map.of())).contains("returned");
  }

  @Test
  void aScopedToolCannotBeMountedWithoutACallerResolver() {
    assertThatThrownBy(McpMount.of(Probes.server())::syncTools)
        .hasMessageContainingAll("audit", "callers(");
  }

  @Test
  void aLenientHostGetsTolerantSpellingAndFilesButNoRoundedDecimal() {
    try (Client lenient = Client.stdio(LenientHost.class)) {
      assertThat(lenient.json("list_sightings", Map.of("limit", "7")).required("items")).hasSize(1);
      assertThat(lenient.error("list_sightings", Map.of("amount", 0.1)))
          .contains("Send it as a string");
      JsonNode file = lenient.export("list_sightings", Map.of("amount", "4.20", "output", "csv"));
      assertThat(Path.of(file.required("path").stringValue())).content().contains("4.20");
    }
  }
}
