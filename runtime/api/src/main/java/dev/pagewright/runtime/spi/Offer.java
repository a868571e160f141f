package dev.pagewright.runtime.spi;

import java.util.Set;

/**
 * Which of a method's tools a caller has, and whether that caller can be given files. Descriptions
 * point to nothing that is missing.
 *
 * @param withheld the relations and terms that need a tool which the caller does not have
 */
public record Offer(
    boolean hasPage,
    boolean hasAggregate,
    boolean hasExport,
    boolean hasFiles,
    Set<String> withheld) {
  /** For a caller from whom nothing is withheld. */
  public static final Offer EVERYTHING = new Offer(true, true, true, true, Set.of());

  /** Returns whether the caller may use the relation or term of this name. */
  public boolean has(String name) {
    return !withheld.contains(name);
  }
}
