package dev.pagewright.engine.internal.source.hiding;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonGetter;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.pagewright.runtime.spi.RowWriter;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The annotations on a class and its supertypes, found without loading jackson-databind. */
public final class AnnotatedMembers {
  private final Set<Annotation> onClasses = new HashSet<>();
  private final Map<String, Set<Annotation>> byKey = new HashMap<>();
  private final Map<String, Set<String>> renamed = new HashMap<>();
  private final Set<String> transients = new HashSet<>();
  private final Set<List<Object>> overridden = new HashSet<>();
  private final @Nullable MapperView mapper;

  /** With a mapper, its mix-ins count too. */
  AnnotatedMembers(Class<?> type, @Nullable MapperView mapper) {
    this.mapper = mapper;
    add(type);
    for (String key : byKey.keySet()) {
      for (Annotation annotation : onMember(key)) {
        String name =
            annotation instanceof JsonProperty property
                ? property.value()
                : annotation instanceof JsonGetter getter ? getter.value() : "";
        if (!name.isEmpty()) {
          renamed.computeIfAbsent(name, unused -> new HashSet<>()).add(key);
        }
      }
    }
  }

  /** Returns what a field, its accessors and its name in any naming strategy have in common. */
  static String keyOf(String name) {
    int prefix = name.startsWith("get") ? 3 : name.startsWith("is") ? 2 : 0;
    boolean isPrefixed =
        name.length() > prefix
            && (Character.isUpperCase(name.charAt(prefix)) || name.charAt(prefix) == '_');
    // Each start comes here, so there is no pattern to compile.
    return name.substring(isPrefixed ? prefix : 0)
        .replace("_", "")
        .replace("-", "")
        .replace(".", "")
        .replace("$", "")
        .toLowerCase(Locale.ROOT);
  }

  /** Returns the class that a writer was generated from. */
  public static Class<?> classOf(RowWriter<?> writer) {
    Type type = writer.getClass().getGenericSuperclass();
    type = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : null;
    type = type instanceof ParameterizedType generic ? generic.getRawType() : type;
    return type instanceof Class<?> declared ? declared : Object.class;
  }

  static boolean isJacksons(Class<?> type) {
    return type.getName().startsWith("com.fasterxml.jackson.")
        || type.getName().startsWith("tools.jackson.");
  }

  static boolean isJdks(Class<?> type) {
    return type.isPrimitive() || type.getName().startsWith("java.");
  }

  private void add(@Nullable Class<?> type) {
    if (type == null) {
      return;
    }
    Class<?> mixIn = mapper == null ? null : mapper.mixInOf(type);
    if (mixIn != null && !mixIn.isAssignableFrom(type) && overridden.add(List.of(mixIn))) {
      add(mixIn);
    }
    if (!isJdks(type)) {
      addDeclared(type);
    }
    for (Class<?> implemented : type.getInterfaces()) {
      add(implemented);
    }
    add(type.getSuperclass());
  }

  private void addDeclared(Class<?> type) {
    collect(type, "", onClasses);
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        addMember(field.getName(), field);
        if (Modifier.isTransient(field.getModifiers()) && !isGenerated(type)) {
          transients.add(keyOf(field.getName()));
        }
      }
    }
    for (Method method : type.getDeclaredMethods()) {
      if (Modifier.isStatic(method.getModifiers())) {
        addCreator(method);
      } else if (method.getParameterCount() == 0) {
        addMember(method.getName(), method);
      } else if (method.getParameterCount() == 1 && method.getName().startsWith("set")) {
        addMember(method.getName().substring("set".length()), method);
      } else if (method.getParameterCount() == 1 && isMarkedAsSetter(method)) {
        addMember(method.getName(), method);
      }
    }
    for (Executable constructor : type.getDeclaredConstructors()) {
      addCreator(constructor);
    }
  }

  private static boolean isMarkedAsSetter(AnnotatedElement method) {
    for (Annotation annotation : method.getDeclaredAnnotations()) {
      Class<?> type = annotation.annotationType();
      if (Annotations.jacksonName(annotation)
              .matches("Json(Property|Setter|View|Format|Unwrapped|BackReference|Deserialize)")
          || (type.isAnnotationPresent(JacksonAnnotationsInside.class)
              && type != method
              && isMarkedAsSetter(type))) {
        return true;
      }
    }
    return false;
  }

  /** Immutables and AutoValue keep what they have worked out in transient fields. */
  private static boolean isGenerated(Class<?> type) {
    return type.getSimpleName().matches("\\$*(Immutable|AutoValue_)\\p{Lu}.*");
  }

  private void addCreator(Executable creator) {
    for (Parameter parameter : creator.getParameters()) {
      addMember(parameter.getName(), parameter);
    }
  }

  private void addMember(String name, AnnotatedElement member) {
    Set<Annotation> found = byKey.get(keyOf(name));
    if (found == null) {
      found = new HashSet<>();
      byKey.put(keyOf(name), found);
    }
    collect(
        member,
        member instanceof Method method
            ? List.of(method.getName(), method.getParameterCount())
            : member,
        found);
  }

  /** Of Jackson's annotations of one type in the same place, only a subtype's counts. */
  private void collect(AnnotatedElement element, Object place, Set<Annotation> found) {
    for (Annotation annotation : element.getDeclaredAnnotations()) {
      Class<?> type = annotation.annotationType();
      boolean counts =
          !isJacksons(type)
              || annotation instanceof JsonIgnoreProperties
              || annotation instanceof JsonProperty
              || overridden.add(List.of(place, type));
      if (counts
          && !isOfEnhancer(annotation, element)
          && found.add(annotation)
          && type.isAnnotationPresent(JacksonAnnotationsInside.class)) {
        collect(type, place, found);
      }
    }
  }

  /** Quarkus makes getters for an entity's fields, and then keeps JAXB from the fields. */
  private static boolean isOfEnhancer(Annotation annotation, AnnotatedElement element) {
    return element instanceof Field field
        && annotation.annotationType().getSimpleName().equals("XmlTransient")
        && Stream.of(field.getDeclaringClass().getDeclaredMethods())
            .anyMatch(method -> method.getName().startsWith("$$_hibernate_"));
  }

  /** Returns some of these annotations, and no {@code transient}. */
  AnnotatedMembers only(Predicate<Annotation> wanted) {
    AnnotatedMembers some = new AnnotatedMembers(Object.class, null);
    onClasses.stream().filter(wanted).forEach(some.onClasses::add);
    byKey.forEach((key, all) -> some.byKey.put(key, all.stream().filter(wanted).collect(toSet())));
    return some;
  }

  boolean isTransient(String key) {
    return transients.contains(key);
  }

  Set<String> keys() {
    return byKey.keySet();
  }

  Set<Annotation> onClasses() {
    return onClasses;
  }

  Set<Annotation> onMember(String key) {
    return byKey.getOrDefault(key, Set.of());
  }

  /** Returns the keys of the members that are given a name with this key. */
  Set<String> keysRenamedTo(String key) {
    Set<String> keys = new HashSet<>();
    for (Map.Entry<String, Set<String>> name : renamed.entrySet()) {
      if (keyOf(name.getKey()).equals(key)) {
        keys.addAll(name.getValue());
      }
    }
    return keys;
  }

  /** Returns the keys of the members that a field is read from. */
  Set<String> keysOf(String field) {
    return renamed.getOrDefault(field, Set.of(keyOf(field)));
  }

  /** Returns whether the only field is the row itself, which Jackson's rules then apply to. */
  boolean isOneValue(Class<?> type, List<dev.pagewright.runtime.spi.Field> fields) {
    return fields.size() == 1
        && fields.get(0).name().equals("value")
        && (type.isEnum()
            || !keys().containsAll(keysOf("value"))
            || onClasses.stream().anyMatch(a -> Annotations.jacksonName(a).equals("JsonSerialize"))
            || byKey.values().stream()
                .flatMap(Set::stream)
                .anyMatch(a -> Annotations.isOn(a, "JsonValue")));
  }
}
