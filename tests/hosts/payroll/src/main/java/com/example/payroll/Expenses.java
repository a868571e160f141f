package com.example.payroll;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Objects;
import org.hibernate.Session;
import org.hibernate.annotations.Filter;
import org.hibernate.annotations.FilterDef;
import org.hibernate.annotations.ParamDef;
import org.springframework.data.jpa.domain.PredicateSpecification;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.JpaSpecificationExecutor;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Hibernate filters guard these. One is on for every path, and one only below /api. */
@RestController
public class Expenses implements WebMvcConfigurer {
  @Entity(name = "Expense")
  @FilterDef(name = "tenant", parameters = @ParamDef(name = "value", type = String.class))
  @Filter(name = "tenant", condition = "tenant = :value")
  public static class Expense {
    @Id public long id;
    public String tenant;
    public String purpose;
    public long amount;
  }

  @Entity(name = "Receipt")
  @FilterDef(name = "apiTenant", parameters = @ParamDef(name = "value", type = String.class))
  @Filter(name = "apiTenant", condition = "tenant = :value")
  public static class Receipt {
    @Id public long id;
    public String tenant;
    public String shop;
  }

  /** Lists the tenant's expenses. */
  @PaginatedTool
  public interface ExpenseRepository
      extends JpaRepository<Expense, Long>, JpaSpecificationExecutor<Expense> {
    /** Lists them again, computed in the database. */
    @PaginatedTool(name = "query_expenses", pushDown = "*")
    default Specification<Expense> query() {
      return (root, query, builder) -> builder.conjunction();
    }
  }

  /** Lists the tenant's receipts. */
  @PaginatedTool
  public interface ReceiptRepository
      extends JpaRepository<Receipt, Long>, JpaSpecificationExecutor<Receipt> {
    /** Lists them again, computed in the database. */
    @PaginatedTool(name = "query_receipts", pushDown = "*")
    default PredicateSpecification<Receipt> query() {
      return PredicateSpecification.unrestricted();
    }
  }

  private final ExpenseRepository expenses;
  private final ReceiptRepository receipts;
  private final EntityManager entities;

  Expenses(ExpenseRepository expenses, ReceiptRepository receipts, EntityManager entities) {
    this.expenses = expenses;
    this.receipts = receipts;
    this.entities = entities;
  }

  @Override
  public void addInterceptors(InterceptorRegistry registry) {
    // After the one that opens the request's session.
    registry.addInterceptor(enabling("tenant")).order(1);
    registry.addInterceptor(enabling("apiTenant")).addPathPatterns("/api/**").order(1);
  }

  private HandlerInterceptor enabling(String filter) {
    return new HandlerInterceptor() {
      @Override
      public boolean preHandle(
          HttpServletRequest request, HttpServletResponse response, Object handler) {
        String tenant = Objects.toString(request.getRemoteUser()).replaceFirst("-.*", "");
        entities.unwrap(Session.class).enableFilter(filter).setParameter("value", tenant);
        return true;
      }
    };
  }

  @GetMapping("/api/expenses")
  List<Expense> expenses() {
    return expenses.findAll();
  }

  @GetMapping("/api/receipts")
  List<Receipt> receipts() {
    return receipts.findAll();
  }
}
