package com.example.depot;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.time.LocalDate;

@Entity
public class Parcel {
  @Id public Long parcelNo;
  public String town;
  public int grams;
  public int priceCents;
  public LocalDate due;

  @Column(name = "shelfRow")
  public int level;

  @ManyToOne(fetch = FetchType.LAZY)
  public Depot depot;
}
