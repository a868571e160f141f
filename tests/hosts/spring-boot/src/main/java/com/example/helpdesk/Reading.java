package com.example.helpdesk;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Reading {
  @Id private Long id;
  private String payload;

  public Long getId() {
    return id;
  }

  public String getPayload() {
    return payload;
  }
}
