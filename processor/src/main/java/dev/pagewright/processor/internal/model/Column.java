package dev.pagewright.processor.internal.model;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What JPA's annotations say about the column of a field.
 *
 * @param name its name before a naming strategy changes it, or "" if it is in no column of the
 *     row's own table
 * @param isSnakeCased whether the build suggests a naming strategy that makes it snake_case
 * @param nullability whether the field's last step is declared to be null at times
 * @param isLazy whether that step is an association that is loaded on demand
 * @param mapping null unless that step is an association that can be followed by ids alone
 */
public record Column(
    String name,
    Supplier<Boolean> isSnakeCased,
    Nullability nullability,
    boolean isLazy,
    @Nullable Mapping mapping) {
  /** What the annotations say. */
  public enum Nullability {
    NULLABLE,
    /** JPA maps it, and nothing keeps null out of its column. */
    NULLABLE_BY_DEFAULT,
    NOT_NULL,
    UNSTATED
  }
}
