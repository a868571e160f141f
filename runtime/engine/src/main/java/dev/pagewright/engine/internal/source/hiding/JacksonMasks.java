package dev.pagewright.engine.internal.source.hiding;

import static dev.pagewright.engine.internal.source.hiding.Annotations.changedAttributes;
import static dev.pagewright.engine.internal.source.hiding.Annotations.jacksonName;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.RowWriter;
import java.lang.annotation.Annotation;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which of Jackson's annotations have it write less than generated code does. */
public final class JacksonMasks {
  private JacksonMasks() {}

  /** Returns whether an annotation on a class changes how all of it is written. */
  static boolean masksClass(Annotation annotation, Class<?> declared) {
    Map<String, Object> attributes = changedAttributes(annotation);
    // It may only have the object written as a type with all our fields.
    boolean showsDeclared =
        attributes.size() == 1
            && attributes.getOrDefault("as", attributes.get("value")) instanceof Class<?> type
            && declared.isAssignableFrom(type);
    return switch (jacksonName(annotation)) {
      case "JsonView", "JsonFilter" -> true;
      case "JsonSerialize", "JsonSerializeAs", "JsonIdentityReference" ->
          !attributes.isEmpty() && !showsDeclared;
      default -> hasFilter(annotation);
    };
  }

  /**
   * Returns whether an annotation on a member masks what this field shows of it.
   *
   * @param mayBeApplied whether the field may have been generated with the annotation in sight
   */
  static boolean masksField(Annotation annotation, Field field, boolean mayBeApplied) {
    RowWriter<?> objects = field.writer();
    FieldType leaf = leafOf(field).type();
    boolean hasParts =
        leaf == FieldType.OBJECT || (leaf == FieldType.COMPOUND && field.handler() == null);
    Map<String, Object> attributes = changedAttributes(annotation);
    return switch (jacksonName(annotation)) {
      case "JsonView", "JsonFilter" -> true;
      case "JsonSerialize" ->
          attributes.values().stream()
              .anyMatch(
                  value ->
                      !value.equals(field.handler()) && (objects != null || !onlySpells(value)));
      case "JsonSerializeAs" ->
          objects != null
              && attributes.values().stream()
                  .anyMatch(type -> isAbove(type, AnnotatedMembers.classOf(objects)));
      case "JsonIdentityReference" ->
          hasParts
              && !attributes.isEmpty()
              && (objects == null ? !mayBeApplied : objects.fields().size() > 1);
      // A name in the list that looks like a field's may not be the one that Jackson gives it.
      case "JsonIncludeProperties" ->
          objects == null ? hasParts : !mayBeApplied || prunes(annotation, objects);
      case "JsonIgnoreProperties" ->
          objects == null
              ? hasParts && isLeftOutBy(annotation, null, "")
              : prunes(annotation, objects);
      case "JsonApplyView" -> hasParts;
      case "JsonRawValue" -> field.type() == FieldType.OBJECT && attributes.isEmpty();
      default -> hasFilter(annotation);
    };
  }

  /** Returns what a field holds at the bottom of its lists. */
  public static Field leafOf(Field field) {
    Field element = field.element();
    return element == null ? field : leafOf(element);
  }

  /** Returns whether it is one of Jackson's own serializers that hide nothing of a single value. */
  static boolean onlySpells(Object serializer) {
    return serializer instanceof Class<?> type
        && type.getName()
            .matches(".*\\.jackson\\..*\\.(ToStringSerializer|(jsr310|javatime)\\.ser\\..*)");
  }

  private static boolean isAbove(Object type, Class<?> written) {
    return type instanceof Class<?> other && other != written && other.isAssignableFrom(written);
  }

  private static boolean hasFilter(Annotation annotation) {
    return jacksonName(annotation).equals("JsonInclude")
        && changedAttributes(annotation).keySet().stream()
            .anyMatch(name -> name.endsWith("Filter"));
  }

  private static boolean prunes(Annotation list, RowWriter<?> objects) {
    AnnotatedMembers members = new AnnotatedMembers(AnnotatedMembers.classOf(objects), null);
    return objects.fields().stream()
        .anyMatch(
            inner ->
                members.keysOf(inner.name()).stream()
                    .anyMatch(key -> isLeftOutBy(list, key, inner.name())));
  }

  /** Returns whether a list of properties takes out this member, or with no key, any at all. */
  static boolean isLeftOutBy(Annotation list, @Nullable String key, String name) {
    Predicate<String> matches =
        listed -> AnnotatedMembers.keyOf(listed).equals(key) || listed.equals(name);
    if (list instanceof JsonIgnoreProperties ignored) {
      return !ignored.allowGetters()
          && Stream.of(ignored.value()).anyMatch(key == null ? any -> true : matches);
    }
    return list instanceof JsonIncludeProperties included
        && Stream.of(included.value()).noneMatch(matches);
  }
}
