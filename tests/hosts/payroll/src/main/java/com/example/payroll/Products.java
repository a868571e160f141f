package com.example.payroll;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import org.springframework.boot.jackson.JacksonMixin;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** A mix-in hides what the company pays for these. */
@RestController
public class Products {
  @Entity(name = "Product")
  public static class Product {
    @Id public long id;
    public String title;
    public long purchaseCost;
  }

  @JacksonMixin(Product.class)
  abstract static class WithoutCost {
    @JsonIgnore long purchaseCost;
  }

  /** Lists the products, and forgets the mix-in. */
  @PaginatedTool
  public interface ProductRepository extends JpaRepository<Product, Long> {
    /** Lists the products. */
    @PaginatedTool(name = "list_catalogue", hiddenFields = "purchase_cost")
    Page<Product> findBy(Pageable pageable);
  }

  private final ProductRepository products;

  Products(ProductRepository products) {
    this.products = products;
  }

  @GetMapping("/api/products")
  List<Product> all() {
    return products.findAll();
  }
}
