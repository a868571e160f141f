package dev.pagewright.engine.internal.source.hiding;

import static dev.pagewright.engine.internal.source.hiding.AnnotatedMembers.isJacksons;
import static java.util.stream.Collectors.toMap;

import dev.pagewright.engine.internal.source.hiding.MapperView.Property;
import dev.pagewright.engine.internal.source.hiding.Withheld.Kind;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a mapper withholds of one class, beyond what one without settings would. */
final class MapperRules {
  private static final String OWNER = "the application's mapper";

  /** Values of the kinds that masks look for. A serializer that keeps them only spells. */
  private static final Map<Class<?>, List<Object>> SAMPLES =
      Map.of(
          String.class, List.of("4111111111111111", "jane.doe@example.com", "13812345678"),
          Long.class, List.of(4111111111111111L),
          Integer.class, List.of(123456789),
          BigInteger.class, List.of(BigInteger.valueOf(123456789)),
          BigDecimal.class, List.of(BigDecimal.valueOf(1234567)),
          Double.class, List.of(1234567.0),
          UUID.class, List.of(new UUID(0x123456789abcdefL, 0x123456789abcdefL)));

  private final MapperView mapper;
  private final Class<?> type;
  private final AddedAnnotations mixIns;
  private final @Nullable Map<String, Property> written;
  private final @Nullable Map<String, Property> usual;
  private final Class<?> serializer;

  private MapperRules(MapperView mapper, Class<?> declared, Class<?> type, AnnotatedMembers own) {
    this.mapper = mapper;
    this.type = type;
    this.mixIns =
        new AddedAnnotations(
            declared, type, own, new AnnotatedMembers(type, mapper), "a mix-in of " + OWNER);
    this.written = propertiesOf(mapper, type);
    this.usual = propertiesOf(mapper.stock(), type);
    this.serializer = serializerOf(mapper, type);
  }

  static List<MapperRules> of(
      List<MapperView> mappers, Class<?> declared, Class<?> type, AnnotatedMembers own) {
    List<MapperRules> rules = new ArrayList<>();
    for (MapperView mapper : mappers) {
      rules.add(new MapperRules(mapper, declared, type, own));
    }
    return rules;
  }

  private static @Nullable Map<String, Property> propertiesOf(MapperView mapper, Class<?> type) {
    try {
      List<Property> properties = mapper.propertiesOf(type);
      return properties == null
          ? null
          : properties.stream()
              .collect(
                  toMap(
                      each -> AnnotatedMembers.keyOf(each.member()),
                      each -> each,
                      (first, other) -> first));
    } catch (RuntimeException e) {
      return null;
    }
  }

  /** Returns {@code Void} if the mapper refuses the class, as it may one that it never meets. */
  private static Class<?> serializerOf(MapperView mapper, Class<?> type) {
    try {
      return mapper.serializerOf(type);
    } catch (RuntimeException e) {
      return Void.class;
    }
  }

  /** Returns each way in which the member with this key, exposed as this field, is withheld. */
  List<Withheld> of(String key, Field field) {
    List<Withheld> found = mixIns.of(key, field);
    Property property = written == null ? null : written.get(key);
    Property plain = usual == null ? null : usual.get(key);
    if (isReplaced()) {
      found.add(replacement());
    } else if (property != null) {
      Withheld changed = changeOf(property, plain, field);
      if (changed != null) {
        found.add(changed);
      }
    } else if (written != null && (usual == null || plain != null)) {
      found.add(
          new Withheld(
              usual == null ? Kind.UNCLEAR : Kind.HIDDEN,
              OWNER + " leaves it out of " + type.getName()));
    }
    return found;
  }

  /** Returns whether the mapper has a serializer for the class as a whole that is not the usual. */
  boolean isReplaced() {
    return serializer != Void.class
        && (written == null || !isJacksons(serializer))
        && serializer != serializerOf(mapper.stock(), type);
  }

  Withheld replacement() {
    return through(Kind.UNCLEAR, type.getName(), serializer);
  }

  private @Nullable Withheld changeOf(Property property, @Nullable Property plain, Field field) {
    if (!isJacksons(property.writer())) {
      return through(Kind.UNCLEAR, "it", property.writer());
    }
    Class<?> own = property.serializer();
    Class<?> content = MethodType.methodType(property.content()).wrap().returnType();
    if ((plain != null && own == plain.serializer())
        || own == field.handler()
        || (field.writer() == null && JacksonMasks.onlySpells(own))) {
      return null;
    }
    boolean isForType = own == serializerOf(mapper, property.content());
    List<Object> samples = SAMPLES.getOrDefault(content, List.of());
    if (!keeps(property.write(), samples)) {
      // What changes every value of a type by its looks may never meet one in this field.
      return through(keeps(mapper::write, samples) ? Kind.MASKED : Kind.UNCLEAR, "it", own);
    }
    // An object's own class is looked at where it is written, and a conversion replaces it.
    boolean isJudgedElsewhere =
        field.writer() != null
            || field.handler() != null
            || JacksonMasks.leafOf(field).type() == FieldType.COMPOUND;
    boolean isFormat = AnnotatedMembers.isJdks(content) || content.isEnum();
    boolean isHarmless =
        isForType
            ? isFormat || isJudgedElsewhere || (plain == null && isJacksons(own))
            : isJacksons(own) && (!samples.isEmpty() || plain == null);
    return isHarmless ? null : through(Kind.UNCLEAR, "it", own);
  }

  private static boolean keeps(Function<Object, String> write, List<Object> samples) {
    try {
      return samples.stream()
          .allMatch(
              sample ->
                  unspelled(write.apply(sample))
                      .contains(unspelled(sample.toString().replaceFirst("\\.0$", ""))));
    } catch (RuntimeException e) {
      return false;
    }
  }

  private static String unspelled(String text) {
    return text.replaceAll("[^\\p{Alnum}]", "").toLowerCase(Locale.ROOT);
  }

  private static Withheld through(Kind kind, String what, Class<?> code) {
    return new Withheld(
        kind,
        OWNER
            + (kind == Kind.MASKED ? " masks " : " may hide or mask it: it writes ")
            + what
            + " with "
            + code.getName());
  }
}
