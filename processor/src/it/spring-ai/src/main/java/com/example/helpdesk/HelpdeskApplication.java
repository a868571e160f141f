package com.example.helpdesk;

import dev.pagewright.runtime.McpMount;
import io.modelcontextprotocol.server.McpServerFeatures;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
public class HelpdeskApplication {
  public static void main(String[] args) {
    SpringApplication.run(HelpdeskApplication.class, args);
  }

  @Bean
  List<McpServerFeatures.SyncToolSpecification> ticketTools(TicketRepository tickets) {
    return McpMount.of(TicketRepositoryTools.of(tickets)).syncTools();
  }
}
