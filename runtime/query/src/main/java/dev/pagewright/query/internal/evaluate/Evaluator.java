package dev.pagewright.query.internal.evaluate;

import org.jspecify.annotations.Nullable;

/** Computes an expression for a row or a group. For use on one thread. */
public interface Evaluator<R> {
  @Nullable Object evaluate(R row);

  /** Returns whether a condition is true, rather than false or null. */
  default boolean holds(R row) {
    return evaluate(row) instanceof Boolean truth && truth;
  }
}
