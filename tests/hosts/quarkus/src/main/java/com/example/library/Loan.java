package com.example.library;

import io.quarkus.hibernate.orm.panache.PanacheEntity;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.ManyToOne;
import java.math.BigDecimal;

@Entity
public class Loan extends PanacheEntity {
  public String reader;
  public BigDecimal fee;

  @ManyToOne(fetch = FetchType.LAZY)
  public Book book;
}
