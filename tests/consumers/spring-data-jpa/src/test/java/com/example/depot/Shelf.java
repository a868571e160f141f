package com.example.depot;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.OneToMany;
import java.util.List;

@Entity
public class Shelf {
  @Id public Long id;

  @OneToMany(mappedBy = "shelf")
  public List<Jar> jars;
}
