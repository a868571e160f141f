package dev.pagewright.processor.internal.model;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/** A step from a Java value to one that the runtime can write. Null stays null. */
public sealed interface Conversion {
  /** Takes the content of an {@code Optional}. */
  record FromOptional() implements Conversion {}

  /** Takes the entity behind a proxy, whose own fields are empty. */
  record FromProxy() implements Conversion {}

  /** Calls a getter if a test says that it has a value, as of an {@code OptionalInt}. */
  record IfPresent(TypeName source, String test, String getter) implements Conversion {}

  /** Calls the application's own conversion. */
  record Call(TypeName source, Converter converter) implements Conversion {}

  /** Takes the entries with these keys out of a map. */
  record WithoutKeys(List<String> keys) implements Conversion {}

  /** Reads a member, such as {@code toLocalDate()} or one marked {@code @JsonValue}. */
  record Member(TypeName source, Accessor accessor) implements Conversion {}

  /**
   * Leaves a constant as it is, for its {@code @JsonValue} to be written.
   *
   * @param byJackson whether only Jackson can read that member
   */
  record FromEnum(ValueType.EnumType type, boolean byJackson) implements Conversion {}

  /** Takes the day of a {@code Date}, or else its time of day. */
  record FromDate(boolean toDay) implements Conversion {}

  /** Takes a whole number as the instant so many milliseconds, or else seconds, after 1970. */
  record FromEpoch(boolean inMillis) implements Conversion {}

  /** Reads a member of each of several subtypes, and gives null for any other. */
  record FromSubtypes(TypeName source, List<Case> cases) implements Conversion {
    /** One subtype, and the type of its member. */
    public record Case(TypeName subtype, Accessor accessor, TypeName result) {}
  }

  /** Makes a string of a {@code char[]}, and a list of any other array. */
  record FromArray(ArrayTypeName source) implements Conversion {}

  /**
   * Hands the value to the Jackson 3 serializer or converter that its property names.
   *
   * @param attribute the attribute of {@code @JsonSerialize} that names the {@code handler}
   */
  record Serialized(TypeName source, String attribute, ClassName handler) implements Conversion {}
}
