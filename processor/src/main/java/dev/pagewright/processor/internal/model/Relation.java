package dev.pagewright.processor.internal.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A relation that has passed the checks which this compilation allows.
 *
 * @param from the paths of the row's own fields on the wire; none for its key
 * @param to likewise for the other tool. They are as written if that is compiled elsewhere
 * @param entity the other entity of a JPA association; null for a {@code @Relation}
 */
public record Relation(
    String name,
    String tool,
    List<String> from,
    List<String> to,
    boolean unique,
    Reach reach,
    String description,
    @Nullable TypeName entity) {
  /** What a relation leads to. */
  public enum Reach {
    ONE_ROW,
    LIST,
    /** It depends on the key of a tool that is compiled elsewhere. */
    UNKNOWN
  }
}
