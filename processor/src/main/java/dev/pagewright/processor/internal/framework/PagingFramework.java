package dev.pagewright.processor.internal.framework;

import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.Role;
import java.util.List;
import java.util.Map;

/** All that the processor knows of one family of paging types. Names are qualified. */
public interface PagingFramework {
  /** Returns the role of a parameter of each type. */
  Map<String, Role> roles();

  /**
   * Returns the types that hold rows, subtypes before their supertypes. The first type argument of
   * each is the row.
   */
  List<Map.Entry<String, Container>> containers();

  /** Returns the supertypes of its repositories, whose first type argument is the entity. */
  default List<String> repositories() {
    return List.of();
  }

  /** Returns its annotations whose {@code nativeQuery} makes a sort go by columns. */
  default List<String> nativeQueries() {
    return List.of();
  }

  /** A result that is read as another type, whose static method makes that of it. */
  record Widening(String from, String to, String method) {}

  default List<Widening> widenings() {
    return List.of();
  }
}
