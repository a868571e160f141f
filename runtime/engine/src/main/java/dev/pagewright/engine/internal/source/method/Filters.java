package dev.pagewright.engine.internal.source.method;

import dev.pagewright.runtime.spi.Filter;
import org.jspecify.annotations.Nullable;

/** The checked value of each filter that has one in a call. */
public interface Filters {
  <T> @Nullable T get(Filter<T> filter);

  /** Returns the filters as an answer repeats them; empty if there are none. */
  String describe();
}
