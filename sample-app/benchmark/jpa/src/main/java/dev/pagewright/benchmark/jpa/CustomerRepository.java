package dev.pagewright.benchmark.jpa;

import dev.pagewright.annotations.PaginatedTool;
import org.springframework.data.jpa.repository.JpaRepository;

/** Lists customers. */
@PaginatedTool
public interface CustomerRepository extends JpaRepository<Customer, Integer> {}
