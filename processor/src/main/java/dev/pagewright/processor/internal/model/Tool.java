package dev.pagewright.processor.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tool that has passed every check.
 *
 * @param counter the sibling that counts, whose filters are the very parameters of {@code method}
 * @param streamer the sibling that streams, likewise
 * @param storedRow null unless the method or its streamer returns a source, or one may stand in
 * @param bullet the parts of {@code itemFormat}; none for a table
 * @param usesDeprecated whether generated code has to touch something deprecated
 */
public record Tool(
    DeclaredTool declared,
    Method method,
    @Nullable Method counter,
    @Nullable Method streamer,
    Paging paging,
    ValueType.Exposed row,
    @Nullable StoredRow storedRow,
    List<FieldPath> key,
    Sorting sorting,
    List<String> markdownFields,
    List<BulletPart> bullet,
    boolean usesDeprecated,
    Links links) {

  public Tool with(Links others) {
    boolean readsDeprecated =
        others.matched().stream()
            .flatMap(path -> path.steps().stream())
            .anyMatch(Property::deprecated);
    return new Tool(
        declared,
        method,
        counter,
        streamer,
        paging,
        row,
        storedRow,
        key,
        sorting,
        markdownFields,
        bullet,
        usesDeprecated || readsDeprecated,
        others);
  }

  public Attributes attributes() {
    return declared.attributes();
  }

  /** Returns whether its rows are entities of JPA. */
  public boolean hasEntityRows() {
    return declared.hasEntityRows();
  }

  /**
   * Returns the fields that a database could match a relation on, and that are not among those of
   * {@link #storedRow}, being hidden or nested.
   */
  public List<FieldPath> storedLinks() {
    return links.matched().stream()
        .filter(
            path ->
                !row.paths().containsKey(path.name())
                    || (path.steps().size() > 1 && links.ids().contains(path.name())))
        .filter(path -> path.isPlain() && path.last().type().isWrittenAsStored())
        .toList();
  }

  public List<FieldPath> sortable() {
    return sorting.sortable();
  }

  public String name() {
    return attributes().name();
  }
}
