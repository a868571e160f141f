package com.example.depot;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Label {
  @Id
  @Column(name = "\"order\"")
  public Long position;

  public String text;
}
