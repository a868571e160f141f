package com.example.depot;

import jakarta.persistence.AttributeOverride;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;

@Entity
public class Slot {
  @Embeddable
  public record Address(int aisleNo, int placeNo) {}

  @EmbeddedId
  @AttributeOverride(name = "placeNo", column = @Column(name = "place"))
  public Address address;

  @Column(name = "\"group\"")
  public int batch;
}
