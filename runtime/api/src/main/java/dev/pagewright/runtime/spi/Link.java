package dev.pagewright.runtime.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A relation from a tool's rows to those of another.
 *
 * @param from the paths of the row's own fields, exposed or not; none for its key
 * @param to those of the other tool's fields, in the same order; none for its key
 * @param unique whether at most one row has those values, though they are not its key
 * @param entity the other entity of a JPA association, or null if the relation is declared. Nobody
 *     asked for an association, so a server without such a tool of these rows leaves it out
 */
public record Link(
    String name,
    String tool,
    List<String> from,
    List<String> to,
    boolean unique,
    @Nullable Class<?> entity) {
  /** Makes a declared relation. */
  public Link(String name, String tool, List<String> from, List<String> to, boolean unique) {
    this(name, tool, from, to, unique, null);
  }

  /** Starts a relation, which goes from key to key until it is told otherwise. */
  public static Link of(String name, String tool) {
    return new Link(name, tool, List.of(), List.of(), false);
  }

  public Link fromFields(String... paths) {
    return new Link(name, tool, List.of(paths), to, unique, entity);
  }

  public Link toFields(String... paths) {
    return new Link(name, tool, from, List.of(paths), unique, entity);
  }

  public Link toOneRow() {
    return new Link(name, tool, from, to, true, entity);
  }

  public Link associationWith(Class<?> other) {
    return new Link(name, tool, from, to, unique, other);
  }
}
