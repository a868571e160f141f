package dev.pagewright.benchmark.jpa;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import org.springframework.data.jpa.repository.JpaRepository;

/** Lists bills. */
@PaginatedTool
@Relation(name = "buyer", tool = "list_customers", from = "customer_id")
public interface BillRepository extends JpaRepository<Bill, Long> {}
