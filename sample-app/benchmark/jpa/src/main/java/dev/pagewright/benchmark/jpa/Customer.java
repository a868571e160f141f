package dev.pagewright.benchmark.jpa;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;

/** Who pays a bill. */
@Entity
public class Customer {
  @Id public int id;
  public @Nullable String country;
}
