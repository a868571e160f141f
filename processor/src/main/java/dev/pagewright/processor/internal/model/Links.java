package dev.pagewright.processor.internal.model;

import java.util.List;
import java.util.Set;

/**
 * What a tool's expressions can name beside its fields, and what that is matched on.
 *
 * @param matched its key, and its fields that a relation of any tool is matched on
 * @param ids the paths of the fields that a relation is matched on
 * @param hidden those of them that are not exposed, each under its whole path
 */
public record Links(
    List<Relation> relations,
    List<Term> terms,
    List<FieldPath> matched,
    Set<String> ids,
    List<ValueType.Field> hidden) {
  public static final Links NONE = new Links(List.of(), List.of(), List.of(), Set.of(), List.of());
}
