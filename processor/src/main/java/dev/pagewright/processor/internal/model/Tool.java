package dev.pagewright.processor.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tool that has passed every check.
 *
 * @param counter the sibling that counts, whose filters are the very parameters of {@code method}
 * @param streamer the sibling that streams, likewise
 * @param storedRow null unless the method or its streamer returns a source
 * @param hasEntityRows whether its rows are entities of JPA
 * @param bullet the parts of {@code itemFormat}; none for a table
 * @param usesDeprecated whether generated code has to touch something deprecated
 */
public record Tool(
    Attributes attributes,
    Method method,
    @Nullable Method counter,
    @Nullable Method streamer,
    Paging paging,
    ValueType.Exposed row,
    @Nullable StoredRow storedRow,
    List<FieldPath> key,
    Sorting sorting,
    boolean hasEntityRows,
    List<String> markdownFields,
    List<BulletPart> bullet,
    boolean usesDeprecated) {

  public List<FieldPath> sortable() {
    return sorting.sortable();
  }

  public String name() {
    return attributes.name();
  }
}
