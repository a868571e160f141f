package dev.pagewright.engine.internal.tool.argument;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.query.internal.text.Spelling;
import java.lang.reflect.AccessibleObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Finds a filter's constant by its published name, its {@code @JsonValue} or its Java name. */
final class EnumSpellings {
  private EnumSpellings() {}

  static Object choose(String text, Map<String, ?> published) {
    Object named = published.get(text);
    if (named != null) {
      return named;
    }
    Map<String, Object> spellings = new LinkedHashMap<>(published);
    Map<String, List<Object>> byValue = new LinkedHashMap<>();
    for (Object constant : published.values()) {
      if (hasJsonValue(((Enum<?>) constant).getDeclaringClass())) {
        Stream.ofNullable(valueOf(constant))
            .forEach(
                value -> byValue.computeIfAbsent(value, key -> new ArrayList<>()).add(constant));
      }
    }
    byValue.forEach(
        (value, constants) -> {
          if (constants.size() == 1) {
            spellings.putIfAbsent(value, constants.get(0));
          }
        });
    published
        .values()
        .forEach(constant -> spellings.putIfAbsent(((Enum<?>) constant).name(), constant));
    return Spelling.choose(text, spellings);
  }

  /** Spares the other enums the loading of jackson-databind. */
  private static boolean hasJsonValue(Class<?> type) {
    return Stream.<AccessibleObject>concat(
                Stream.of(type.getDeclaredFields()), Stream.of(type.getDeclaredMethods()))
            .anyMatch(member -> member.isAnnotationPresent(JsonValue.class))
        || Stream.of(type.getInterfaces()).anyMatch(EnumSpellings::hasJsonValue);
  }

  private static @Nullable String valueOf(Object constant) {
    try {
      Object value = Json.read(JsonMapper.shared().writeValueAsString(constant));
      return value == null || value instanceof Map || value instanceof List
          ? null
          : value.toString();
    } catch (JacksonException e) {
      // The enum's module is closed to Jackson. Its names still work, and a refusal lists them.
      return null;
    }
  }
}
