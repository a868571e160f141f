package dev.pagewright.engine.internal.source.hiding;

import dev.pagewright.annotations.internal.HidingConventions;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads annotations by their names, as their libraries may be missing. */
final class Annotations {
  private Annotations() {}

  /** Returns the simple name of an annotation of Jackson 2 or 3, and "" for any other. */
  static String jacksonName(Annotation annotation) {
    Class<?> type = annotation.annotationType();
    return AnnotatedMembers.isJacksons(type) ? type.getSimpleName() : "";
  }

  static String canonicalName(Annotation annotation) {
    return canonicalName(annotation.annotationType());
  }

  private static String canonicalName(Class<?> type) {
    return type.getName().replace('$', '.');
  }

  /** Returns whether it is this annotation of Jackson's, and no attribute turns it off. */
  static boolean isOn(Annotation annotation, String name) {
    return jacksonName(annotation).equals(name) && changedAttributes(annotation).isEmpty();
  }

  /** Returns the attributes that differ from their defaults. */
  static Map<String, Object> changedAttributes(Annotation annotation) {
    Map<String, Object> attributes = new HashMap<>();
    for (Method attribute : annotation.annotationType().getDeclaredMethods()) {
      Object value = read(annotation, attribute);
      if (!Objects.deepEquals(value, attribute.getDefaultValue())) {
        attributes.put(attribute.getName(), value);
      }
    }
    return attributes;
  }

  static HidingConventions.Attributes attributesOf(Annotation annotation) {
    return name ->
        Stream.of(annotation.annotationType().getDeclaredMethods())
            .filter(attribute -> attribute.getName().equals(name))
            .map(attribute -> read(annotation, attribute))
            .flatMap(
                value -> value instanceof Object[] values ? Stream.of(values) : Stream.of(value))
            .map(Annotations::textOf)
            .toList();
  }

  private static String textOf(Object value) {
    if (value instanceof Class<?> type) {
      return canonicalName(type);
    }
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  private static Object read(Annotation annotation, Method attribute) {
    try {
      return attribute.invoke(annotation);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Can't read " + annotation, e);
    }
  }
}
