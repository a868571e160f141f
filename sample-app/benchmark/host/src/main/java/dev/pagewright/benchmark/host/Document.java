package dev.pagewright.benchmark.host;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;

/** A row of 100 KB. */
@Entity
public class Document {
  @Id public long id;
  public @Nullable String title;
  public @Nullable String body;
}
