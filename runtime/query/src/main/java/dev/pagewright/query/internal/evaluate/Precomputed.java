package dev.pagewright.query.internal.evaluate;

import dev.pagewright.query.internal.expression.Expression;
import org.jspecify.annotations.Nullable;

/** Rows that know some expressions without their being computed from the cells. */
public interface Precomputed<R> {
  /** Returns null for any other expression. */
  @Nullable Evaluator<R> evaluatorOf(Expression expression);
}
