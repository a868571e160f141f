package dev.pagewright.processor.internal.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** The properties that a dotted path passes through, from the row on. */
public record FieldPath(List<Property> steps) {
  /** Returns the path as callers write it. */
  public String name() {
    return steps.stream().map(Property::name).collect(joining("."));
  }

  /** Returns the path in Java names, as Spring Data and Jakarta Data sort by it. */
  public String property() {
    return steps.stream().map(Property::javaName).collect(joining("."));
  }

  /** Returns how each step of a {@linkplain #isPlain plain} path is read. */
  public List<String> accessors() {
    return steps.stream().map(step -> requireNonNull(step.accessor()).display()).toList();
  }

  public Property last() {
    return steps.get(steps.size() - 1);
  }

  public FieldPath then(Property step) {
    List<Property> longer = new ArrayList<>(steps);
    longer.add(step);
    return new FieldPath(longer);
  }

  /** Returns whether a chain of getters leads to a value that a cursor can hold. */
  public boolean isPlain() {
    return last().keyType() != null
        && steps.stream().allMatch(step -> step.accessor() != null)
        && steps.subList(0, steps.size() - 1).stream()
            .allMatch(step -> step.type() instanceof ValueType.Declared);
  }
}
