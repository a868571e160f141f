package dev.pagewright.benchmark.jpa;

import dev.pagewright.annotations.PaginatedTool;
import org.springframework.data.jpa.repository.JpaRepository;

/** Lists bills with their scores and tags. */
@PaginatedTool(fields = {"id", "lot", "amount", "score", "tags"})
public interface RatedBillRepository extends JpaRepository<RatedBill, Long> {}
