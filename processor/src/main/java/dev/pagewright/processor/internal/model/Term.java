package dev.pagewright.processor.internal.model;

import dev.pagewright.runtime.spi.FieldType;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @Define}.
 *
 * @param type what it gives; null until it is checked, which only a server can do for some
 * @param isFigure whether it is known to have one value for a group, rather than one for each row
 */
public record Term(
    String name,
    String expression,
    String description,
    Origin origin,
    @Nullable FieldType type,
    boolean isFigure) {
  public Term giving(FieldType checked, boolean ofGroups) {
    return new Term(name, expression, description, origin, checked, ofGroups);
  }
}
