package dev.pagewright.processor.internal.model;

import com.palantir.javapoet.ArrayTypeName;
import org.jspecify.annotations.Nullable;

/**
 * An argument of the tools that reaches the repository.
 *
 * @param inOptional whether the Java value is wrapped in an {@code Optional}
 * @param conversion what makes the Java value of the caller's, or null if it is that itself
 * @param array the Java type, if that is an array of the list's items
 * @param marked whether it has {@code @Arg}, which says that it is meant as a filter
 */
public record Filter(
    String name,
    String javaName,
    String description,
    FilterType type,
    boolean inOptional,
    @Nullable Incoming conversion,
    @Nullable ArrayTypeName array,
    boolean required,
    @Nullable String defaultValue,
    boolean marked,
    boolean deprecated,
    Origin origin) {

  /** Returns whether a call can leave the filter without a value. */
  public boolean mayBeAbsent() {
    return !required && defaultValue == null;
  }

  /** A conversion of the caller's value, or of each item in it. */
  public record Incoming(Converter converter, boolean ofItems) {}
}
