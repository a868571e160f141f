package dev.pagewright.engine.internal.common.call;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a failure that a proxy, a future or a driver may have wrapped. */
public final class Causes {
  /** Causes may form a cycle. */
  private static final int MAX_WRAPPERS = 8;

  private Causes() {}

  /** Returns those of a failure and its causes that have a type, outermost first. */
  public static <T extends Throwable> Stream<T> ofType(Class<T> type, Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .limit(MAX_WRAPPERS)
        .filter(type::isInstance)
        .map(type::cast);
  }

  public static <T extends Throwable> Optional<T> first(Class<T> type, Throwable failure) {
    return ofType(type, failure).findFirst();
  }
}
