package dev.pagewright.benchmark.jpa;

import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Other columns of the table of bills. */
@Entity
@Table(name = "bill")
public class RatedBill {
  @Id public long id;
  public int lot;
  public @Nullable BigDecimal amount;
  public double score;
  @ElementCollection public List<String> tags = new ArrayList<>();
}
