package dev.pagewright.processor.model;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code @JsonIgnoreProperties} and {@code @JsonIncludeProperties} hide. Names are held in
 * snake_case, so that they match under any naming strategy.
 *
 * @param included the only names shown, or null for no such list
 */
public record Mask(Set<String> ignored, @Nullable Set<String> included) {
  public static final Mask NONE = new Mask(Set.of(), null);

  public boolean hides(String wireName, String javaName) {
    if (isEmpty()) {
      return false;
    }
    List<String> names = List.of(Names.snakeCase(wireName), Names.snakeCase(javaName));
    return !Collections.disjoint(ignored, names)
        || (included != null && Collections.disjoint(included, names));
  }

  public boolean isEmpty() {
    return ignored.isEmpty() && included == null;
  }
}
