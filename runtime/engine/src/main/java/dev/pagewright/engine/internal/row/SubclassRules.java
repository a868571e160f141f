package dev.pagewright.engine.internal.row;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.lang.annotation.Annotation;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What the class of an object hides or masks, beyond the declared type that its writer was
 * generated from. A hidden field is written as absent. A masked one is an error, since leaving it
 * out would falsify figures over a value that may only be spelled otherwise.
 */
final class SubclassRules {
  static final SubclassRules NONE = new SubclassRules();

  private final Set<String> hidden = new HashSet<>();
  private final Map<String, String> errors = new HashMap<>();

  private SubclassRules() {}

  /** Writes a field as its writer does, unless the object's class forbids it. */
  <T> void write(RowWriter<T> writer, T object, String field, ValueWriter out) {
    if (this != NONE && hidden.contains(field)) {
      out.text(null);
    } else if (this != NONE && errors.containsKey(field)) {
      throw new ToolException(Objects.requireNonNull(errors.get(field)));
    } else {
      writer.write(object, field, out);
    }
  }

  boolean shows(String field) {
    return !hidden.contains(field) && !errors.containsKey(field);
  }

  static SubclassRules of(RowWriter<?> writer, Class<?> actual) {
    Class<?> declared = declaredBy(writer);
    if (declared == Object.class || declared == actual) {
      return NONE;
    }
    SubclassAnnotations added = new SubclassAnnotations(declared, actual);
    if (added.isEmpty() || added.isOneValue(writer.fields())) {
      return NONE;
    }
    SubclassRules rules = new SubclassRules();
    Set<String> hiddenKeys = added.hiddenKeys();
    for (Field field : writer.fields()) {
      for (String key : added.keysOf(field.name())) {
        Annotation mask = added.maskOf(key, field);
        if (hiddenKeys.contains(key)) {
          rules.hidden.add(field.name());
        } else if (mask != null) {
          rules.errors.put(field.name(), error(field, mask, declared, actual));
        }
      }
    }
    return rules;
  }

  private static String error(Field field, Annotation mask, Class<?> declared, Class<?> actual) {
    return ("The field \"%s\" can't be written: %s masks it with @%s, but the tool was generated"
            + " from its supertype %s. The server's developer can move the annotation there, or add"
            + " the field to the tool's hiddenFields.")
        .formatted(
            field.name(),
            actual.getName(),
            mask.annotationType().getSimpleName(),
            declared.getName());
  }

  static Class<?> declaredBy(RowWriter<?> writer) {
    Type type = writer.getClass().getGenericSuperclass();
    type = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : null;
    type = type instanceof ParameterizedType generic ? generic.getRawType() : type;
    return type instanceof Class<?> declared ? declared : Object.class;
  }
}
