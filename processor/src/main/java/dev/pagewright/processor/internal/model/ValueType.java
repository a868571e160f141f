package dev.pagewright.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.runtime.spi.FieldType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds. Reading gives any case but {@link Exposed}; checking leaves only those that
 * can be written, with each {@link Declared} pruned to an {@code Exposed}.
 */
public sealed interface ValueType {
  /** Returns the type that is written, after every conversion. */
  default ValueType written() {
    return this;
  }

  /** Returns the application's own conversion that this value goes through first, or null. */
  default @Nullable Converter converter() {
    return this instanceof Converted converted
            && converted.conversion() instanceof Conversion.Call call
        ? call.converter()
        : null;
  }

  /** Returns the values directly inside this one, apart from an object's properties. */
  default List<ValueType> parts() {
    return List.of();
  }

  /** Returns the type of a field that holds such values. */
  default FieldType fieldType() {
    ValueType type = written();
    if (type instanceof Scalar scalar) {
      return scalar.type();
    }
    return type instanceof EnumType
        ? FieldType.TEXT
        : type instanceof Exposed ? FieldType.OBJECT : FieldType.COMPOUND;
  }

  /** Returns whether this is one value that can be compared, sorted and grouped. */
  default boolean isSingleValued() {
    return fieldType().isSingleValued();
  }

  /** Returns whether this is written just as a column holds it. */
  default boolean isWrittenAsStored() {
    return this instanceof EnumType constants
        ? !constants.isRenamed() && !constants.hasValues()
        : this instanceof Scalar;
  }

  /** Returns whether this is itself a plain value of a type, and no enum or conversion. */
  default boolean is(FieldType type) {
    return this instanceof Scalar scalar && scalar.type() == type;
  }

  /**
   * A value that the runtime writes as it is.
   *
   * @param isSmall whether it is an integer that surely fits a JavaScript number
   */
  record Scalar(FieldType type, boolean isSmall) implements ValueType {
    public static final Scalar INT = new Scalar(FieldType.INTEGER, true);
    public static final Scalar BYTES = of(FieldType.COMPOUND);

    public static Scalar of(FieldType type) {
      return new Scalar(type, false);
    }
  }

  /**
   * An enum, whose constants have these names on the wire.
   *
   * @param hasValues whether a {@code @JsonValue} also gives each a value, unknown until it runs
   */
  record EnumType(ClassName type, List<String> constants, List<String> names, boolean hasValues)
      implements ValueType {
    /** Returns the name on the wire of the constant with this name there or in Java, or null. */
    public @Nullable String nameOf(String text) {
      int index = names.contains(text) ? names.indexOf(text) : constants.indexOf(text);
      return index < 0 ? null : names.get(index);
    }

    public boolean isRenamed() {
      return !constants.equals(names);
    }
  }

  /** A collection. */
  record ArrayOf(ValueType item) implements ValueType {
    @Override
    public List<ValueType> parts() {
      return List.of(item);
    }
  }

  /** A map whose keys are written as text. */
  record MapOf(ValueType value) implements ValueType {
    @Override
    public List<ValueType> parts() {
      return List.of(value);
    }
  }

  /** A value that becomes a {@code result} before it is written. */
  record Converted(Conversion conversion, ValueType result) implements ValueType {
    @Override
    public ValueType written() {
      return result.written();
    }

    @Override
    public List<ValueType> parts() {
      return List.of(result);
    }
  }

  /**
   * A value that jackson-databind writes whole, with the types known to occur in it.
   *
   * @param supertype its declared type, if it is written whole only for the sake of its subtypes
   */
  record Dynamic(Supplier<List<ValueType>> contents, @Nullable Declared supertype)
      implements ValueType {
    public static final Dynamic OPAQUE = new Dynamic(List::of);

    public Dynamic(Supplier<List<ValueType>> contents) {
      this(contents, null);
    }

    @Override
    public List<ValueType> parts() {
      return contents.get();
    }
  }

  /**
   * An object. Its properties are read on demand, as types may refer to each other.
   *
   * @param extras further members that {@code fields} can name, but that no key is looked for among
   */
  record Declared(
      TypeName type,
      Identity identity,
      boolean isEntity,
      Supplier<List<Property>> properties,
      Supplier<List<Property>> extras)
      implements ValueType {
    /** Returns the properties that make up its id, also hidden ones. */
    public List<Property> id() {
      List<Property> marked = properties.get().stream().filter(Property::isId).toList();
      return marked.isEmpty()
          ? properties.get().stream()
              .filter(p -> p.javaName().equals("id") || p.name().equals("id"))
              .limit(1)
              .toList()
          : marked;
    }

    public List<Property> all() {
      return Stream.concat(properties.get().stream(), extras.get().stream()).toList();
    }
  }

  /**
   * An object with only the fields that a tool exposes.
   *
   * @param named for a row, the paths that {@code fields} names; none for an object inside one
   */
  record Exposed(TypeName type, List<Field> fields, List<String> named) implements ValueType {
    /** Returns every field that a dotted path reaches at call time, by that path. */
    public Map<String, Field> paths() {
      Map<String, Field> paths = new LinkedHashMap<>();
      collect("", paths);
      return paths;
    }

    private void collect(String parent, Map<String, Field> paths) {
      for (Field field : fields) {
        String path = Names.path(parent, field.name());
        paths.put(path, field);
        if (field.type().written() instanceof Exposed nested) {
          nested.collect(path, paths);
        }
      }
    }
  }

  /** An exposed field. */
  record Field(String name, String description, Accessor accessor, ValueType type) {}

  /**
   * A value that the application masks in a way that generated code can't repeat.
   *
   * @param byJackson the value, if the masking holds where Jackson writes what is around it
   * @param convertible the type whose own masking this is, which a conversion replaces, or null
   */
  record Masked(String annotation, @Nullable ValueType byJackson, @Nullable TypeName convertible)
      implements ValueType {
    public Masked(String annotation, @Nullable ValueType byJackson) {
      this(annotation, byJackson, null);
    }

    public Masked(String annotation) {
      this(annotation, null);
    }

    @Override
    public List<ValueType> parts() {
      return byJackson == null ? List.of() : List.of(byJackson);
    }
  }

  /**
   * A value that generated code can't write, though Jackson might write these parts of it.
   *
   * @param convertible its type, if a conversion of that would help
   */
  record Unwritable(String reason, List<ValueType> parts, @Nullable TypeName convertible)
      implements ValueType {
    public Unwritable(String reason) {
      this(reason, List.of(), null);
    }

    public Unwritable(String reason, TypeName convertible) {
      this(reason, List.of(), convertible);
    }
  }

  /** A type that does not exist yet, or that another processor has yet to complete. */
  record Unresolved(String name) implements ValueType {}
}
