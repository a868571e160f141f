package com.example.depot;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Depot {
  @Id private Long id;
  private String name;

  public Long getId() {
    return id;
  }

  public String getName() {
    return name;
  }
}
