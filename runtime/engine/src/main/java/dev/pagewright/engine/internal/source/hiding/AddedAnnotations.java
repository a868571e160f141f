package dev.pagewright.engine.internal.source.hiding;

import static dev.pagewright.engine.internal.source.hiding.Annotations.attributesOf;
import static dev.pagewright.engine.internal.source.hiding.Annotations.canonicalName;
import static dev.pagewright.engine.internal.source.hiding.Annotations.isOn;
import static dev.pagewright.engine.internal.source.hiding.Annotations.jacksonName;
import static dev.pagewright.engine.internal.source.hiding.JacksonMasks.isLeftOutBy;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.pagewright.annotations.internal.HidingConventions;
import dev.pagewright.engine.internal.source.hiding.Withheld.Kind;
import dev.pagewright.runtime.spi.Field;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a class hides or masks by annotations that the processor has not seen: those of a subclass,
 * of a mapper's mix-ins, or of a class that was compiled after its tool.
 */
final class AddedAnnotations {
  private final Class<?> declaredClass;
  private final Class<?> actualClass;
  private final AnnotatedMembers seen;
  private final AnnotatedMembers actual;
  private final String owner;
  private boolean mayBeApplied;

  /** Annotations of one member that bear on all the others. */
  private final Set<Annotation> onOthersToo = new HashSet<>();

  /** Takes in {@code seen} what has been judged already, and in {@code owner} who has the rest. */
  AddedAnnotations(
      Class<?> declaredClass,
      Class<?> actualClass,
      AnnotatedMembers seen,
      AnnotatedMembers actual,
      String owner) {
    this.declaredClass = declaredClass;
    this.actualClass = actualClass;
    this.seen = seen;
    this.actual = actual;
    this.owner = owner;
    for (String key : actual.keys()) {
      for (Annotation annotation : onMember(key)) {
        if (isOn(annotation, "JsonValue") || isChoosing(annotation)) {
          onOthersToo.add(annotation);
        }
      }
    }
  }

  /** Returns all of a class's own annotations, as if none had been seen. */
  static AddedAnnotations allOf(Class<?> type, AnnotatedMembers members) {
    AddedAnnotations all =
        new AddedAnnotations(
            type, type, new AnnotatedMembers(Object.class, null), members, type.getName());
    all.mayBeApplied = true;
    return all;
  }

  /** Returns those that Jackson 3 does not apply when it writes the class with no view. */
  static AddedAnnotations beyondJackson3(Class<?> type, AnnotatedMembers members) {
    AnnotatedMembers applied =
        members.only(
            annotation ->
                !jacksonName(annotation).isEmpty()
                    && !jacksonName(annotation).equals("JsonView")
                    && !canonicalName(annotation).startsWith("com.fasterxml.jackson.databind."));
    return new AddedAnnotations(type, type, applied, members, type.getName());
  }

  private List<Annotation> onClass() {
    return without(actual.onClasses(), seen.onClasses());
  }

  private List<Annotation> onMember(String key) {
    return without(actual.onMember(key), seen.onMember(key));
  }

  private static List<Annotation> without(Set<Annotation> all, Set<Annotation> known) {
    List<Annotation> added = new ArrayList<>(all);
    added.removeAll(known);
    return added;
  }

  /** Returns whether any is Jackson's, which jackson-databind must then be asked about. */
  boolean hasJacksons() {
    return Stream.concat(
            onClass().stream(), actual.keys().stream().flatMap(key -> onMember(key).stream()))
        .anyMatch(annotation -> !jacksonName(annotation).isEmpty());
  }

  /** Returns each way in which the member with this key, exposed as this field, is withheld. */
  List<Withheld> of(String key, Field field) {
    List<Withheld> found = new ArrayList<>();
    if (!actual.keys().contains(key)) {
      return found;
    }
    if (actual.isTransient(key) && !seen.isTransient(key)) {
      found.add(withheld(Kind.HIDDEN, "transient"));
    }
    for (Annotation annotation : onClass()) {
      add(found, classKind(annotation, key, field), annotation);
    }
    for (Annotation annotation : onOthersToo) {
      add(found, isOn(annotation, "JsonValue") ? Kind.MASKED : unlessChosen(key), annotation);
    }
    for (Annotation annotation : onMember(key)) {
      add(found, hides(annotation) ? Kind.HIDDEN : maskKind(annotation, key, field), annotation);
    }
    // A member that is given the name of another shares its annotations.
    for (String namesake : actual.keysRenamedTo(key)) {
      for (Annotation annotation : onMember(namesake)) {
        add(found, maskKind(annotation, key, field), annotation);
      }
    }
    return found;
  }

  private void add(List<Withheld> found, @Nullable Kind kind, Annotation annotation) {
    if (kind != null) {
      found.add(withheld(kind, "@" + annotation.annotationType().getSimpleName()));
    }
  }

  private Withheld withheld(Kind kind, String means) {
    String verb =
        switch (kind) {
          case HIDDEN -> " hides";
          case MASKED -> " masks";
          case UNCLEAR -> " may hide or mask";
        };
    return new Withheld(kind, owner + verb + " it with " + means);
  }

  private @Nullable Kind classKind(Annotation annotation, String key, Field field) {
    if (jacksonName(annotation).isEmpty()) {
      return HidingConventions.hidesMember(canonicalName(annotation), attributesOf(annotation), key)
          ? Kind.HIDDEN
          : isChoosing(annotation) ? unlessChosen(key) : null;
    }
    if ((annotation instanceof JsonIgnoreProperties && isLeftOutBy(annotation, key, field.name()))
        || ((annotation instanceof JsonIncludeProperties || annotation instanceof JsonAutoDetect)
            && (annotation instanceof JsonAutoDetect || isLeftOutBy(annotation, key, field.name()))
            && JacksonProperties.hides(actualClass, key))) {
      return Kind.HIDDEN;
    }
    return JacksonMasks.masksClass(annotation, declaredClass) ? Kind.MASKED : null;
  }

  private static boolean isChoosing(Annotation annotation) {
    return jacksonName(annotation).isEmpty()
        && HidingConventions.showsOnlyChosen(canonicalName(annotation), attributesOf(annotation));
  }

  private @Nullable Kind unlessChosen(String key) {
    return actual.onMember(key).stream()
            .anyMatch(own -> HidingConventions.isChosen(canonicalName(own), attributesOf(own)))
        ? null
        : Kind.UNCLEAR;
  }

  private boolean hides(Annotation annotation) {
    return HidingConventions.hides(canonicalName(annotation), attributesOf(annotation))
        || (isOn(annotation, "JsonTypeId")
            && actual.onClasses().stream().noneMatch(JsonTypeInfo.class::isInstance));
  }

  private @Nullable Kind maskKind(Annotation annotation, String key, Field field) {
    if (!jacksonName(annotation).isEmpty()) {
      return JacksonMasks.masksField(annotation, field, mayBeApplied) ? Kind.MASKED : null;
    }
    // A serializer is applied or refused, whatever the annotations beside it are called.
    for (Annotation own : actual.onMember(key)) {
      if (jacksonName(own).equals("JsonSerialize") && !isOn(own, "JsonSerialize")) {
        return null;
      }
    }
    String name = canonicalName(annotation);
    boolean isText = JacksonMasks.leafOf(field).type().isWrittenAsText();
    return HidingConventions.suggestsHiding(name)
            || (isText && HidingConventions.rewrites(name, attributesOf(annotation)))
        ? Kind.UNCLEAR
        : null;
  }
}
