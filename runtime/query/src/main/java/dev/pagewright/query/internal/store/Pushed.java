package dev.pagewright.query.internal.store;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a store says to a step.
 *
 * @param relation the rows after the step, or null if the store leaves it to the server
 * @param reason why it does, without any value that a caller sent
 */
public record Pushed<R>(@Nullable Relation<R> relation, String reason) {
  public static <R> Pushed<R> taken(Relation<R> relation) {
    return new Pushed<>(relation, "");
  }

  public static <R> Pushed<R> refused(String reason) {
    return new Pushed<>(null, reason);
  }

  /**
   * Returns what a step gives, unless some part deep in its expressions turns out to be inexact.
   */
  public static <R> Pushed<R> unlessInexact(Supplier<Pushed<R>> step) {
    try {
      return step.get();
    } catch (NotPushedException e) {
      return refused(e.reason());
    }
  }

  public boolean isTaken() {
    return relation != null;
  }

  /** Offers a further step, unless this one was refused. */
  public <T> Pushed<T> then(Function<Relation<R>, Pushed<T>> step) {
    Relation<R> rows = relation;
    return rows == null ? refused(reason) : unlessInexact(() -> step.apply(rows));
  }
}
