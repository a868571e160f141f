package com.example.helpdesk;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Ticket {
  @Id private Long id;
  private String queue;
  private int minutesSpent;

  public Long getId() {
    return id;
  }

  public String getQueue() {
    return queue;
  }

  public int getMinutesSpent() {
    return minutesSpent;
  }
}
