package dev.pagewright.runtime.spi;

import org.jspecify.annotations.Nullable;

/** An argument that reaches the repository as a {@code T}. */
public record Filter<T>(
    String name, FilterType<T> type, boolean isRequired, @Nullable String defaultValue) {
  /** Returns a filter that the caller must give. */
  public static <T> Filter<T> required(String name, FilterType<T> type) {
    return new Filter<>(name, type, true, null);
  }

  /** Returns a filter that the caller may leave out. */
  public static <T> Filter<T> optional(String name, FilterType<T> type) {
    return new Filter<>(name, type, false, null);
  }

  /** Returns a filter with a default, which is spelled as a caller would send it in a string. */
  public static <T> Filter<T> withDefault(String name, FilterType<T> type, String defaultValue) {
    return new Filter<>(name, type, false, defaultValue);
  }
}
