package com.example.depot;

import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;

@Entity
public class Jar {
  @Id public Long id;
  public String color;

  @ManyToOne(fetch = FetchType.LAZY)
  public Shelf shelf;
}
