package com.example.helpdesk;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.hibernate.annotations.TenantId;

@Entity
public class Note {
  @Id private Long id;
  @TenantId private String tenant;

  public Long getId() {
    return id;
  }

  public String getTenant() {
    return tenant;
  }
}
