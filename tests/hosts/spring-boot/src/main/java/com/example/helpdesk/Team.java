package com.example.helpdesk;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Team {
  @Id private Long id;
  private String name;

  public Long getId() {
    return id;
  }

  public String getName() {
    return name;
  }
}
