package dev.pagewright.query.internal.join;

import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.Rows;
import java.util.Collection;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The other side of a join, as a look-up reads it. */
public interface Related {
  Hop hop();

  /** Returns whether it can be asked for just the rows with some keys. */
  boolean isInDatabase() throws Exception;

  /**
   * Reads its rows, after some steps.
   *
   * @param keys the values of the first of {@link Hop#to} that matter, which may be ignored; null
   *     for all
   */
  void read(@Nullable Collection<Object> keys, UnaryOperator<Plan> steps, Reader reader)
      throws Exception;

  /** Takes the rows. */
  interface Reader {
    void read(Rows<?> rows) throws Exception;
  }
}
