package com.example.helpdesk;

import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;

@Entity
public class Ticket {
  @Id private Long id;
  private String owner;
  private int minutesSpent;

  @ManyToOne(fetch = FetchType.LAZY)
  private Team team;

  public Long getId() {
    return id;
  }

  public String getOwner() {
    return owner;
  }

  public int getMinutesSpent() {
    return minutesSpent;
  }

  public Team getTeam() {
    return team;
  }
}
