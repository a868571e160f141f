package com.example.helpdesk;

import dev.pagewright.annotations.PaginatedTool;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.JpaRepository;

public interface TicketRepository extends JpaRepository<Ticket, Long> {
  /** Lists the tickets in one queue. */
  @PaginatedTool(name = "list_tickets")
  Page<Ticket> findByQueue(String queue, Pageable pageable);
}
