package com.example.library;

import dev.pagewright.annotations.PaginatedTool;
import io.quarkus.panache.common.Sort;
import io.quarkus.security.identity.SecurityIdentity;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;

@ApplicationScoped
public class Loans {
  private final SecurityIdentity user;

  Loans(SecurityIdentity user) {
    this.user = user;
  }

  /** Lists the caller's own loans. */
  @PaginatedTool(
      name = "list_my_loans",
      fields = {"*", "book.title"})
  public List<Loan> mine(int offset, int limit) {
    return Loan.find("reader", Sort.by("id"), user.getPrincipal().getName())
        .range(offset, offset + limit - 1)
        .list();
  }
}
