package dev.pagewright.processor.internal.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * One annotation on an element or a type.
 *
 * @param name the qualified name of its type
 * @param bundled whether it stands inside a {@code @JacksonAnnotationsInside} annotation
 */
record AnnotationUse(AnnotationMirror mirror, String name, boolean bundled) {
  static AnnotationUse of(AnnotationMirror mirror, boolean bundled) {
    return new AnnotationUse(mirror, Mirrors.nameOf(mirror.getAnnotationType()), bundled);
  }

  TypeElement type() {
    return Mirrors.elementOf(mirror.getAnnotationType());
  }

  String simpleName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Returns the attributes that are written out, by name and in that order. */
  Map<String, AnnotationValue> written() {
    Map<String, AnnotationValue> values = new TreeMap<>();
    mirror
        .getElementValues()
        .forEach((key, value) -> values.put(key.getSimpleName().toString(), value));
    return values;
  }

  @Nullable AnnotationValue written(String attribute) {
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(attribute)) {
        return entry.getValue();
      }
    }
    return null;
  }

  /** Returns the attribute's values or its default's, whether or not it is an array. */
  List<Object> values(String attribute) {
    AnnotationValue value = written(attribute);
    if (value != null) {
      return flatten(value);
    }
    for (Element member : type().getEnclosedElements()) {
      if (member instanceof ExecutableElement method
          && method.getSimpleName().contentEquals(attribute)
          && method.getDefaultValue() != null) {
        return flatten(method.getDefaultValue());
      }
    }
    return List.of();
  }

  private static List<Object> flatten(AnnotationValue value) {
    List<Object> values = new ArrayList<>();
    if (value.getValue() instanceof List<?> items) {
      for (Object item : items) {
        values.add(((AnnotationValue) item).getValue());
      }
    } else {
      values.add(value.getValue());
    }
    return values;
  }

  /** Returns the values as text: an enum constant by its name, a class by its qualified name. */
  List<String> strings(String attribute) {
    List<String> strings = new ArrayList<>();
    for (Object value : values(attribute)) {
      if (value instanceof VariableElement constant) {
        strings.add(constant.getSimpleName().toString());
      } else {
        strings.add(value instanceof DeclaredType type ? Mirrors.nameOf(type) : value.toString());
      }
    }
    return List.copyOf(strings);
  }

  String string(String attribute) {
    List<String> strings = strings(attribute);
    return strings.isEmpty() ? "" : strings.get(0);
  }

  boolean flag(String attribute) {
    return values(attribute).contains(true);
  }

  int integer(String attribute) {
    List<Object> values = values(attribute);
    return !values.isEmpty() && values.get(0) instanceof Number number ? number.intValue() : 0;
  }

  List<AnnotationUse> annotations(String attribute) {
    List<AnnotationUse> nested = new ArrayList<>();
    for (Object value : values(attribute)) {
      if (value instanceof AnnotationMirror annotation) {
        nested.add(of(annotation, bundled));
      }
    }
    return nested;
  }

  /** Returns it as source, the same on every compiler. */
  String spelled() {
    Set<String> attributes = written().keySet();
    StringJoiner spelled = new StringJoiner(", ", "(", ")").setEmptyValue("");
    for (String attribute : attributes) {
      List<String> values = values(attribute).stream().map(AnnotationUse::spelled).toList();
      spelled.add(
          (attributes.equals(Set.of("value")) ? "" : attribute + " = ")
              + (values.size() == 1 ? values.get(0) : "{" + String.join(", ", values) + "}"));
    }
    return "@" + simpleName() + spelled;
  }

  private static String spelled(Object value) {
    if (value instanceof String text) {
      return '"'
          + text.replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n").replace("\r", "\\r")
          + '"';
    }
    if (value instanceof VariableElement constant) {
      return Mirrors.elementOf(constant.asType()).getSimpleName() + "." + constant.getSimpleName();
    }
    if (value instanceof AnnotationMirror annotation) {
      return of(annotation, false).spelled();
    }
    return value instanceof DeclaredType type
        ? type.asElement().getSimpleName() + ".class"
        : value.toString();
  }

  /** Returns whether a value refers to a constant that does not exist yet. */
  boolean isUnresolved() {
    for (AnnotationValue value : mirror.getElementValues().values()) {
      if (flatten(value).contains("<error>")) {
        return true;
      }
    }
    return false;
  }
}
