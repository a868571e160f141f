package dev.pagewright.processor.read;

import dev.pagewright.processor.model.Mask;
import dev.pagewright.processor.model.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What Jackson's annotations say about names, hiding and masking. */
final class Jackson {
  private static final String ANNOTATIONS = "com.fasterxml.jackson.annotation.";
  private static final String PROPERTY = ANNOTATIONS + "JsonProperty";
  private static final String GETTER = ANNOTATIONS + "JsonGetter";
  private static final String SERIALIZE_2 =
      "com.fasterxml.jackson.databind.annotation.JsonSerialize";

  static final String SERIALIZE_3 = "tools.jackson.databind.annotation.JsonSerialize";
  static final String BUNDLE = ANNOTATIONS + "JacksonAnnotationsInside";
  static final String DESCRIPTION = ANNOTATIONS + "JsonPropertyDescription";

  private Jackson() {}

  /** Returns the name that the annotations give a property, or "". */
  static String name(Annotations property) {
    return Names.firstOf(property.string(PROPERTY, "value"), property.string(GETTER, "value"));
  }

  /** Returns whether the annotations make a property of something that would not be one. */
  static boolean isExplicit(Annotations property) {
    return property.has(PROPERTY) || property.has(GETTER);
  }

  static boolean isValue(Annotations member) {
    return isOn(member, "JsonValue");
  }

  static boolean isIgnoredType(Annotations type) {
    return isOn(type, "JsonIgnoreType");
  }

  static boolean hidesFromOutput(Annotations property) {
    return isOn(property, "JsonIgnore")
        || property.has(ANNOTATIONS + "JsonBackReference")
        || hasAccess(property, "WRITE_ONLY");
  }

  static boolean hidesFromInput(Annotations property) {
    return isOn(property, "JsonIgnore") || hasAccess(property, "READ_ONLY");
  }

  private static boolean isOn(Annotations annotations, String simpleName) {
    AnnotationUse use = annotations.get(ANNOTATIONS + simpleName);
    return use != null && !use.values("value").contains(false);
  }

  private static boolean hasAccess(Annotations property, String access) {
    for (AnnotationUse use : property.all()) {
      if (use.name().equals(PROPERTY) && use.string("access").equals(access)) {
        return true;
      }
    }
    return false;
  }

  static Mask outputMask(Annotations annotations) {
    return mask(annotations, "allowGetters");
  }

  static Mask inputMask(Annotations annotations) {
    return mask(annotations, "allowSetters");
  }

  private static Mask mask(Annotations annotations, String exemption) {
    Set<String> ignored = new HashSet<>();
    Set<String> included = null;
    for (AnnotationUse use : annotations.all()) {
      if (use.name().equals(ANNOTATIONS + "JsonIgnoreProperties") && !use.flag(exemption)) {
        ignored.addAll(namesIn(use));
      } else if (use.name().equals(ANNOTATIONS + "JsonIncludeProperties") && included == null) {
        included = namesIn(use);
      }
    }
    return new Mask(ignored, included);
  }

  private static Set<String> namesIn(AnnotationUse use) {
    return use.strings("value").stream().map(Names::snakeCase).collect(Collectors.toSet());
  }

  /** Returns whether {@code @JsonAutoDetect} keeps Jackson from finding the member. */
  static boolean isUndetected(Annotations type, Member member) {
    AnnotationUse detect = type.get(ANNOTATIONS + "JsonAutoDetect");
    if (detect == null || isExplicit(member.annotations())) {
      return false;
    }
    ExecutableElement getter = member.getter();
    VariableElement field = member.field();
    boolean isGetter = getter != null && getter.getSimpleName().toString().startsWith("is");
    String getters = detect.string(isGetter ? "isGetterVisibility" : "getterVisibility");
    String fields = detect.string("fieldVisibility");
    boolean byField =
        isDetectedAsField(type, member)
            || (field != null
                && !fields.equals("NONE")
                && field.getModifiers().contains(Modifier.PUBLIC));
    return !byField && (getter == null || getters.equals("NONE"));
  }

  /** Returns whether {@code @JsonAutoDetect} has Jackson write a field, however private it is. */
  static boolean isDetectedAsField(Annotations type, Member member) {
    AnnotationUse detect = type.get(ANNOTATIONS + "JsonAutoDetect");
    VariableElement field = member.field();
    return detect != null
        && detect.string("fieldVisibility").equals("ANY")
        && field != null
        && !field.getModifiers().contains(Modifier.TRANSIENT);
  }

  /** Returns the names that {@code @JsonPropertyOrder} puts first. */
  static List<String> order(Annotations type) {
    AnnotationUse order = type.get(ANNOTATIONS + "JsonPropertyOrder");
    return order == null ? List.of() : order.strings("value");
  }

  static List<TypeMirror> subtypes(Annotations type) {
    List<TypeMirror> subtypes = new ArrayList<>();
    AnnotationUse list = type.get(ANNOTATIONS + "JsonSubTypes");
    if (list != null) {
      for (AnnotationUse entry : list.annotations("value")) {
        if (entry.values("value").get(0) instanceof DeclaredType subtype) {
          subtypes.add(subtype);
        }
      }
    }
    return subtypes;
  }

  /** Returns the annotation that masks a value in a way we can't repeat, or null. */
  static @Nullable String masking(Annotations annotations, boolean singleValued) {
    for (String name : List.of("JsonView", "JsonFilter")) {
      if (annotations.has(ANNOTATIONS + name)) {
        return "@" + name;
      }
    }
    AnnotationUse serialize = annotations.get(SERIALIZE_2);
    return serialize == null || (singleValued && onlyFormats(serialize))
        ? null
        : "Jackson 2's @JsonSerialize";
  }

  /** Returns whether the serializer is one of Jackson's own that spell a value and hide nothing. */
  private static boolean onlyFormats(AnnotationUse serialize) {
    String serializer = serialize.string("using");
    return serialize.written().size() == 1
        && (serializer.equals("com.fasterxml.jackson.databind.ser.std.ToStringSerializer")
            || serializer.startsWith("com.fasterxml.jackson.datatype.jsr310.ser."));
  }
}
