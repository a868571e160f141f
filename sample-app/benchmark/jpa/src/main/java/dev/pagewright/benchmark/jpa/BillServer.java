package dev.pagewright.benchmark.jpa;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.data.jpa.domain.Specification;

/** The starter on stdio. */
@SpringBootApplication(proxyBeanMethods = false)
public class BillServer {
  public static void main(String[] args) {
    SpringApplication.run(BillServer.class, args);
  }

  /** Lists bills. */
  @PaginatedTool(name = "list_bills")
  @Relation(name = "buyer", tool = "list_customers", from = "customer_id")
  public Specification<Bill> all() {
    return (bill, query, builder) -> builder.conjunction();
  }

  /** Lists customers. */
  @PaginatedTool(name = "list_customers")
  public Specification<Customer> customers() {
    return (customer, query, builder) -> builder.conjunction();
  }
}
