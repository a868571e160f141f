package dev.pagewright.engine.internal.source.hiding;

import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import java.util.HashSet;
import java.util.Set;
import tools.jackson.databind.AnnotationIntrospector;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.introspect.BeanPropertyDefinition;
import tools.jackson.databind.introspect.ClassIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.util.IgnorePropertiesUtil;

/** Asks jackson-databind which members of a class it writes, by their keys. */
final class JacksonProperties {
  private static final SerializationConfig ANNOTATED = JsonMapper.shared().serializationConfig();
  private static final SerializationConfig UNANNOTATED =
      JsonMapper.builder().disable(MapperFeature.USE_ANNOTATIONS).build().serializationConfig();

  private JacksonProperties() {}

  static Set<String> written(Class<?> type) {
    return keysOf(type, ANNOTATED);
  }

  /** Returns whether it is an annotation that keeps Jackson from writing a member. */
  static boolean hides(Class<?> type, String key) {
    return writtenWithoutAnnotations(type).contains(key) && !written(type).contains(key);
  }

  static Set<String> writtenWithoutAnnotations(Class<?> type) {
    return keysOf(type, UNANNOTATED);
  }

  private static Set<String> keysOf(Class<?> type, SerializationConfig config) {
    ClassIntrospector classes = config.classIntrospectorInstance();
    JavaType javaType = config.constructType(type);
    BeanDescription bean =
        classes.introspectForSerialization(javaType, classes.introspectClassAnnotations(javaType));
    AnnotationIntrospector annotations = config.getAnnotationIntrospector();
    Set<String> ignored =
        annotations
            .findPropertyIgnoralByName(config, bean.getClassInfo())
            .findIgnoredForSerialization();
    JsonIncludeProperties.Value included =
        annotations.findPropertyInclusionByName(config, bean.getClassInfo());
    Set<String> keys = new HashSet<>();
    for (BeanPropertyDefinition property : bean.findProperties()) {
      if (property.couldSerialize()
          && !IgnorePropertiesUtil.shouldIgnore(property.getName(), ignored, included.getIncluded())
          && !Boolean.TRUE.equals(
              annotations.isIgnorableType(
                  config, classes.introspectClassAnnotations(property.getPrimaryType())))) {
        keys.add(AnnotatedMembers.keyOf(property.getAccessor().getName()));
      }
    }
    return keys;
  }
}
