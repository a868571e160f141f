package dev.pagewright.processor.internal.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the annotations of other frameworks say about a method. An annotation that is spelled out
 * can be pasted into source.
 *
 * @param query the text of its {@code @Query}, to which a sort may be added, or ""
 * @param hasOrderBy whether it has Jakarta Data's {@code @OrderBy}
 * @param statement what it runs, if an annotation of any library gives that
 * @param guards the security annotations that hold for it, its class's included, spelled out
 * @param advice the other annotations that may change which rows it reads, spelled out
 * @param writes the annotation that says that it writes, as a message names it
 * @param postFilter the annotation that drops rows from its result, likewise
 * @param postCheck that, or the annotation that judges its result, likewise
 * @param cache the annotation that caches its result, likewise
 */
public record MethodAnnotations(
    String query,
    boolean isNativeQuery,
    boolean hasOrderBy,
    @Nullable Statement statement,
    Set<String> guards,
    Set<String> advice,
    @Nullable String writes,
    @Nullable String postFilter,
    @Nullable String postCheck,
    @Nullable String cache) {

  /**
   * A {@code @Query}, a {@code @Select} or one of their kin.
   *
   * @param annotation spelled out
   * @param text "" if the annotation only says where the text is
   * @param projection the fields that a MongoDB query reads, or ""
   */
  public record Statement(String annotation, String text, String projection) {}
}
