package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.Define;
import dev.pagewright.annotations.Describe;
import dev.pagewright.annotations.PageNumber;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.runtime.OffsetPage;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.FilterType;
import org.springframework.context.annotation.Import;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.Sort;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.stereotype.Service;

/** The examples of docs/guide.md, in one application. */
class GuideTest {
  @Entity(name = "Customer")
  public static class Customer {
    @Id public Long id;
    public String name;
    public String country;
    public String taxNumber;

    public Long getId() {
      return id;
    }
  }

  @Entity(name = "Sale")
  public static class Sale {
    @Id public Long id;
    public Long customerId;
    public String seller;
    public int status;
    public LocalDate soldOn;
    public BigDecimal amount;
  }

  @Entity(name = "Complaint")
  public static class Complaint {
    @Id public Long id;

    @ManyToOne(fetch = FetchType.LAZY)
    public Customer customer;
  }

  /** Lists complaints. */
  @PaginatedTool
  public interface ComplaintRepository extends JpaRepository<Complaint, Long> {}

  /** Lists customers. */
  @PaginatedTool(hiddenFields = "tax_number")
  public interface CustomerRepository extends JpaRepository<Customer, Long> {}

  /** Lists sales. Amounts are in euros. */
  @PaginatedTool
  @Relation(name = "buyer", tool = "list_customers", from = "customer_id")
  @Describe(field = "status", as = "1 is paid, 2 is refunded")
  @Define(name = "revenue", as = "sum(amount) filter (where status = 1)")
  public interface SaleRepository extends JpaRepository<Sale, Long> {
    Page<Sale> findBySeller(String seller, Pageable pageable);
  }

  @Service
  static class Reports {
    @Autowired SaleRepository sales;
    @Autowired CustomerRepository customers;
    @Autowired DataSource dataSource;

    /** Lists the sales of one seller. */
    @PaginatedTool(name = "list_sales_by_seller")
    @PreAuthorize("hasRole('MANAGER')")
    public Page<Sale> bySeller(String seller, Pageable pageable) {
      return sales.findBySeller(seller, pageable);
    }

    /** Lists the caller's own sales. */
    @PaginatedTool(name = "list_my_sales")
    public Page<Sale> mine(ToolContext context, Pageable pageable) {
      return sales.findBySeller(context.caller().orElseThrow().subject(), pageable);
    }

    /** Lists customers, as the old API pages them. */
    @PaginatedTool(name = "list_old_customers", hiddenFields = "tax_number")
    public OffsetPage<Customer> old(@PageNumber(first = 1) int page, int limit) {
      Page<Customer> found = customers.findAll(PageRequest.of(page - 1, limit, Sort.by("id")));
      return OffsetPage.of(found.getContent(), found.getTotalElements());
    }

    record Refund(long id, LocalDate soldOn, BigDecimal amount) {}

    /** Lists refunds. */
    @PaginatedTool(name = "list_refunds")
    public SqlQuery<Refund> refunds() {
      return SqlQuery.of(dataSource, "select id, sold_on, amount from sale where status = 2");
    }
  }

  @EnableMethodSecurity
  @EnableJpaRepositories(
      considerNestedRepositories = true,
      includeFilters = @ComponentScan.Filter(type = FilterType.REGEX, pattern = ".*GuideTest.*"))
  @Import(Reports.class)
  static class Application {}

  private final WebApplicationContextRunner application =
      Databases.withJpa(
              Databases.withJdbc(
                  "create table customer as select x id, 'Shop ' || x name, casewhen(x = 1, 'DE', 'FR') country, 'T-' || x tax_number from system_range(1, 30)",
                  "create table complaint as select x id, x customer_id from system_range(1, 5)",
                  "create table sale as select x id, 1 + mod(x, 3) customer_id, casewhen(x <= 40, 'ann', 'bob') seller, casewhen(mod(x, 10) = 0, 2, 1) status, date '2026-01-01' + (x - 1)::int sold_on, 10.00 amount from system_range(1, 90)"),
              GuideTest.class)
          .withUserConfiguration(Application.class)
          .withPropertyValues(
              """
              pagewright.access=hasRole('STAFF')
              pagewright.access-rules[list_complaints]=hasRole('MANAGER')
              pagewright.access-rules[*_export]=hasRole('MANAGER')
              """
                  .split("\n", 3));

  @Test
  void eachExampleDoesWhatTheGuideSays() {
    application.run(
        context -> {
          Mcp ann = Mcp.as(context, "ann", "ROLE_STAFF");
          Mcp manager = Mcp.as(context, "max", "ROLE_STAFF", "ROLE_MANAGER");
          assertThat(Mcp.as(context, "eve").call("list_customers")).contains("Access denied");
          assertThat(ann.call("list_customers")).contains("| Shop 1 |").doesNotContain("T-1");
          assertThat(ann.listing().toString())
              .contains("1 is paid")
              .doesNotContain("_export", "tax_number");
          assertThat(manager.call("list_customers_export")).contains("\"count\":30");
          assertThat(
                  ann.call(
                      "list_sales_aggregate",
                      Map.of("group_by", "buyer.country", "select", "revenue")))
              .contains("computed in the database", "| DE | 30 | 270.00 |", "| FR | 60 | 540.00 |");
          assertThat(ann.call("list_sales_by_seller", Map.of("seller", "bob")))
              .contains("Access denied");
          assertThat(manager.call("list_sales_by_seller", Map.of("seller", "bob")))
              .contains("total 50");
          assertThat(ann.call("list_my_sales_aggregate")).contains("| 40 |");
          assertThat(ann.call("list_old_customers", Map.of("offset", 20)))
              .contains("Rows 21-30 of 30");
          assertThat(ann.call("list_refunds_aggregate", Map.of("sum", "amount")))
              .contains("computed in the database", "| 9 | 90.00 |");

          Map<String, ?> byCountry = Map.of("group_by", "customer.country");
          assertThat(ann.call("list_complaints_aggregate", byCountry)).contains("Access denied");
          assertThat(manager.call("list_complaints_aggregate", byCountry)).contains("| FR | 4 |");

          PagewrightServer server = context.getBean(PagewrightServer.class);
          ToolResult page = server.call("list_customers", Map.of("where", "country = DE"));
          assertThat(page.text()).contains("Shop 1");
          server.check("list_old_customers", Map.of()).assertPassed();
        });
  }

  @Test
  void andInTheCompactStyle() {
    application
        .withPropertyValues("pagewright.tool-style=compact")
        .run(
            context -> {
              Mcp ann = Mcp.as(context, "ann", "ROLE_STAFF");
              Map<String, ?> ofBob =
                  Map.of("from", "list_sales_by_seller", "filters", "seller=bob");
              assertThat(ann.call("aggregate_rows", ofBob)).contains("Access denied");
              assertThat(Mcp.as(context, "max", "ROLE_MANAGER").call("aggregate_rows", ofBob))
                  .contains("| 50 |");
              assertThat(ann.call("aggregate_rows", Map.of("from", "list_my_sales")))
                  .contains("| 40 |");
            });
  }
}
