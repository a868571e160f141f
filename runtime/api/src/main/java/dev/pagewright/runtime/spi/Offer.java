package dev.pagewright.runtime.spi;

/**
 * Which of a method's tools a caller has, and whether that caller can be given files. Descriptions
 * point to nothing that is missing.
 */
public record Offer(boolean hasPage, boolean hasAggregate, boolean hasExport, boolean hasFiles) {
  /** For a caller from whom nothing is withheld. */
  public static final Offer EVERYTHING = new Offer(true, true, true, true);
}
