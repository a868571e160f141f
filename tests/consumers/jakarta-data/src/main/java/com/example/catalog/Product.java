package com.example.catalog;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.math.BigDecimal;

@Entity
public class Product {
  @Id private long id;
  private String category;
  private BigDecimal unitPrice;
  private Integer rating;

  public long getId() {
    return id;
  }

  public String getCategory() {
    return category;
  }

  public BigDecimal getUnitPrice() {
    return unitPrice;
  }

  public Integer getRating() {
    return rating;
  }
}
