package com.example.helpdesk;

import dev.pagewright.annotations.PaginatedTool;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.EntityGraph;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;
import org.springframework.security.access.prepost.PreAuthorize;

public interface TicketRepository extends JpaRepository<Ticket, Long> {
  /** Lists the caller's own tickets. */
  @PaginatedTool(name = "list_my_tickets")
  @Query("select t from Ticket t where t.owner = ?#{authentication.name}")
  Page<Ticket> findMine(Pageable pageable);

  /** Lists all tickets, each with its team's name. */
  @Override
  @PaginatedTool(
      name = "list_all_tickets",
      fields = {"*", "team.name"})
  @PreAuthorize("authentication.name == 'first'")
  @EntityGraph(attributePaths = "team")
  Page<Ticket> findAll(Pageable pageable);

  /** Lists one owner's tickets, and loads each team by itself. */
  @PaginatedTool(
      name = "list_audited_tickets",
      fields = {"*", "team.name"},
      scopes = "audit")
  Page<Ticket> findByOwner(String owner, Pageable pageable);
}
