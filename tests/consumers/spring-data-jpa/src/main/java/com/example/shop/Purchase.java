package com.example.shop;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.FetchType;
import jakarta.persistence.ManyToOne;
import java.math.BigDecimal;

@Entity
public class Purchase extends BaseEntity {
  public enum Status {
    OPEN,
    SHIPPED
  }

  @Enumerated(EnumType.STRING)
  private Status status;

  private BigDecimal amount;

  @ManyToOne(fetch = FetchType.LAZY)
  private Customer customer;

  public Status getStatus() {
    return status;
  }

  public BigDecimal getAmount() {
    return amount;
  }

  public Customer getCustomer() {
    return customer;
  }
}
