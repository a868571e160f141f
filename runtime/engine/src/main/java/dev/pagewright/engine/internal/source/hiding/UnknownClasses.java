package dev.pagewright.engine.internal.source.hiding;

import dev.pagewright.annotations.internal.SecretNames;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.ser.BeanPropertyWriter;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.databind.ser.jackson.JsonValueSerializer;
import tools.jackson.databind.ser.jackson.RawSerializer;

/**
 * Has Jackson 3 treat a class that turns up inside a value of unknown shape as the processor treats
 * a row: what the application hides is left out, and a mask that Jackson 3 can't apply is an error.
 */
public final class UnknownClasses extends ValueSerializerModifier {
  private static final long serialVersionUID = 1;
  private static final Pattern ASSOCIATION =
      Pattern.compile("(One|Many)To(One|Many|Any)|ElementCollection|DBRef|DocumentReference");

  private final transient Set<String> named;
  private final transient List<MapperView> others;
  private final transient Set<List<String>> constants = ConcurrentHashMap.newKeySet();
  private volatile boolean hasLeftOut;

  /**
   * Creates the rules for one field.
   *
   * @param named the keys of the members inside it that {@code fields} names
   * @param others the application's mappers, apart from the one that writes
   */
  public UnknownClasses(Set<String> named, List<MapperView> others) {
    this.named = named;
    this.others = others;
  }

  /** Returns whether a member of any class so far is left out. */
  boolean hasLeftOut() {
    return hasLeftOut;
  }

  /** Returns whether this is an enum's constant in a property of this name, and so no secret. */
  public boolean isConstant(String name, String text) {
    return constants.contains(List.of(name, text));
  }

  @Override
  public List<BeanPropertyWriter> changeProperties(
      SerializationConfig config,
      BeanDescription.Supplier bean,
      List<BeanPropertyWriter> properties) {
    Class<?> type = bean.getBeanClass();
    AnnotatedMembers members = new AnnotatedMembers(type, null);
    AddedAnnotations own = AddedAnnotations.beyondJackson3(type, members);
    List<MapperRules> ofMappers = MapperRules.of(others, type, type, members);
    List<BeanPropertyWriter> kept = new ArrayList<>();
    for (BeanPropertyWriter property : properties) {
      String key = AnnotatedMembers.keyOf(property.getMember().getName());
      boolean isNamed = named.contains(AnnotatedMembers.keyOf(property.getName()));
      Field field = fieldOf(property);
      List<Withheld> all = own.of(key, field);
      ofMappers.forEach(mapper -> all.addAll(mapper.of(key, field)));
      Withheld first = Withheld.first(all, isNamed);
      if (!isNamed && needsNaming(property, members.onMember(key))) {
        continue;
      }
      if (first == null) {
        kept.add(property);
        noteConstants(property);
      } else if (first.kind() != Withheld.Kind.HIDDEN) {
        throw refusal("the property \"" + property.getName() + "\"", first);
      }
    }
    if (kept.size() < properties.size()) {
      hasLeftOut = true;
    }
    return kept;
  }

  private static Field fieldOf(BeanPropertyWriter property) {
    Class<?> type = property.getType().getRawClass();
    boolean isSingle =
        type.isEnum()
            || (AnnotatedMembers.isJdks(type)
                && type != Object.class
                && property.getType().getContentType() == null);
    return Field.of(
        property.getName(),
        type == String.class ? FieldType.TEXT : isSingle ? FieldType.DECIMAL : FieldType.COMPOUND);
  }

  private static boolean needsNaming(BeanPropertyWriter property, Set<Annotation> annotations) {
    // Under its own name, a secret is dropped with the keys of maps, and with their warning.
    boolean isRenamedSecret =
        property.getType().hasRawClass(String.class)
            && SecretNames.isSecret(property.getMember().getName())
            && !SecretNames.isSecret(property.getName());
    return isRenamedSecret
        || property.getMember().getName().equals("getHibernateLazyInitializer")
        || annotations.stream()
            .anyMatch(each -> ASSOCIATION.matcher(each.annotationType().getSimpleName()).matches());
  }

  private void noteConstants(BeanPropertyWriter property) {
    if (property.getType().isEnumType() && SecretNames.isSecret(property.getName())) {
      for (Object constant : property.getType().getRawClass().getEnumConstants()) {
        constants.add(List.of(property.getName(), constant.toString()));
      }
    }
  }

  /** A class that is written as one value has no properties to look at. */
  @Override
  public ValueSerializer<?> modifySerializer(
      SerializationConfig config, BeanDescription.Supplier bean, ValueSerializer<?> serializer) {
    Class<?> type = bean.getBeanClass();
    if (isForeignTree(type)) {
      return new RawSerializer<>(type);
    }
    if (serializer instanceof JsonValueSerializer
        && !type.isEnum()
        && bean.get().findJsonValueAccessor() != null) {
      AnnotatedMembers members = new AnnotatedMembers(type, null);
      String key = AnnotatedMembers.keyOf(bean.get().findJsonValueAccessor().getName());
      List<Withheld> all =
          AddedAnnotations.beyondJackson3(type, members).of(key, Field.of(key, FieldType.TEXT));
      MapperRules.of(others, type, type, members).stream()
          .filter(MapperRules::isReplaced)
          .forEach(mapper -> all.add(mapper.replacement()));
      if (!all.isEmpty()) {
        throw refusal("a " + type.getSimpleName(), all.get(0));
      }
    }
    return serializer;
  }

  /** Jackson 3 would take these for beans. Their text is their JSON. */
  private static boolean isForeignTree(Class<?> type) {
    return type.getName()
        .matches(
            "com\\.fasterxml\\.jackson\\.databind\\.node\\.\\w+Node|com\\.google\\.gson\\.Json(Object|Array|Primitive|Null)");
  }

  private static ToolException refusal(String subject, Withheld why) {
    return new ToolException(
        "It holds "
            + subject
            + ", and "
            + why.how()
            + "."
            + (why.kind() == Withheld.Kind.UNCLEAR
                ? " If its path is named in fields, it is shown as it is."
                : ""));
  }
}
