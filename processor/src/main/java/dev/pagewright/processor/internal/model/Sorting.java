package dev.pagewright.processor.internal.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * The orders of a tool's rows, and who gives them.
 *
 * @param byDefault the order without a {@code sort}
 * @param byServer whether the method can give none of these orders
 * @param pagesByKey whether the method's rows come in no order, so that the server puts a page's in
 *     that of the key
 */
public record Sorting(
    List<FieldPath> sortable, List<Term> byDefault, boolean byServer, boolean pagesByKey) {

  /** One field of an order. */
  public record Term(FieldPath field, boolean descending) {}

  /** Returns the fields that the method may be asked to sort by, beside the key. */
  public List<FieldPath> askedOfMethod() {
    return byServer
        ? List.of()
        : Stream.concat(sortable.stream(), byDefault.stream().map(Term::field)).toList();
  }

  /** Returns the default order as a caller would write it. */
  public List<String> defaultAsArgument() {
    return byDefault.stream()
        .map(term -> (term.descending() ? "-" : "") + term.field().name())
        .toList();
  }
}
