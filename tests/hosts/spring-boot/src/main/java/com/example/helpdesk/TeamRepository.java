package com.example.helpdesk;

import dev.pagewright.annotations.PaginatedTool;
import org.springframework.data.jpa.repository.JpaRepository;

/** Lists the teams. */
@PaginatedTool
public interface TeamRepository extends JpaRepository<Team, Long> {}
