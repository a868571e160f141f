package dev.pagewright.processor.internal.model;

/**
 * A method of a repository, whose guards a tool beside it might get round.
 *
 * @param signature as a message names it
 * @param hasOwnGuard whether a guard stands on the method, and not just on its class
 * @param replacesStock whether it has a body in place of the one that Spring Data would give it
 * @param mayBeWrapped whether it is no tool itself, and gives the same rows as the tool
 */
public record Finder(
    String name,
    String signature,
    MethodAnnotations annotations,
    boolean hasOwnGuard,
    boolean replacesStock,
    boolean mayBeWrapped) {

  /** The tool's class does not share this repository's guards, and calls it through its proxy. */
  public Finder seenFromOutside(String repository) {
    boolean isGuarded = !annotations.guards().isEmpty();
    return new Finder(
        name, repository + "." + signature, annotations, isGuarded, replacesStock, false);
  }
}
