package com.example.helpdesk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import dev.pagewright.it.MountContract;
import dev.pagewright.it.Probes;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.McpMount;
import io.modelcontextprotocol.server.McpServerFeatures;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.security.Principal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.context.annotation.Bean;
import tools.jackson.databind.JsonNode;

@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HelpdeskTest extends MountContract {
  @LocalServerPort int port;
  private Client client;

  @TestConfiguration
  static class ProbesAndLogin {
    @Bean
    List<McpServerFeatures.SyncToolSpecification> auditTools(HttpServletRequest request) {
      return McpMount.of(Probes.server()).callers(context -> callerOf(request)).syncTools();
    }

    static Caller callerOf(HttpServletRequest request) {
      Principal user = request.getUserPrincipal();
      Set<String> scopes = request.isUserInRole("AUDITOR") ? Set.of("audit") : Set.of();
      return user == null ? null : new Caller("helpdesk", user.getName(), scopes);
    }

    /** Stands in for the application's security. */
    @Bean
    Filter login() {
      return (request, response, chain) ->
          chain.doFilter(
              new HttpServletRequestWrapper((HttpServletRequest) request) {
                @Override
                public Principal getUserPrincipal() {
                  String name = getHeader("Test-User");
                  return name == null ? null : () -> name;
                }

                @Override
                public boolean isUserInRole(String role) {
                  return role.equals(getHeader("Test-Role"));
                }
              },
              response);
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
  void theRepositorysToolsAreServedBesideTheApplicationsOwn() {
    assertThat(client.toolNames())
        .contains("opening_hours", "list_tickets", "list_tickets_aggregate", "list_tickets_export");
    assertThat(client.text("opening_hours", Map.of())).contains("9 to 5");
  }

  @Test
  void pagesAggregatesAndExportsComeFromTheDatabase() {
    Map<String, String> billing = Map.of("queue", "billing");
    List<Integer> even = IntStream.rangeClosed(1, 30).map(n -> n * 2).boxed().toList();

    assertThat(Client.ids(client.walk("list_tickets", billing))).isEqualTo(even);
    assertThat(Client.ids(client.export("list_tickets", billing).required("items")))
        .isEqualTo(even);
    JsonNode totals =
        client.json(
            "list_tickets_aggregate", Map.of("queue", "billing", "sum", List.of("minutes_spent")));
    assertThat(totals.at("/items/0/sum_minutes_spent").intValue()).isEqualTo(930);
  }

  @Test
  void theHostsLoginDecidesWhoMayCallAScopedTool() {
    try (Client auditor =
            Client.http(port, Map.of("Test-User", "audit-job", "Test-Role", "AUDITOR"));
        Client other = Client.http(port, Map.of("Test-User", "mail-job"))) {
      assertThat(Client.column(auditor.walk("list_audited", Map.of()), "value"))
          .containsExactly("audit-job");
      assertThat(other.error("list_audited", Map.of())).contains("needs the scopes: audit");
    }
  }
}
