package dev.pagewright.processor.internal.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.model.Accessor;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.Identity;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Converted;
import dev.pagewright.processor.internal.model.ValueType.Declared;
import dev.pagewright.processor.internal.model.ValueType.Dynamic;
import dev.pagewright.processor.internal.model.ValueType.Scalar;
import dev.pagewright.processor.internal.model.ValueType.Unwritable;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Decides how values of a Java type are written. Each type is read once. */
final class ValueTypeReader {
  /** Reading one of these uses it up or needs a connection, and Jackson 3 can't read the last. */
  private static final List<String> UNWRITABLE =
      List.of(
          "java.io.InputStream",
          "java.io.Reader",
          "java.sql.Blob",
          "java.sql.Clob",
          "java.util.Iterator",
          "java.util.stream.BaseStream",
          "java.util.concurrent.Future",
          "java.util.concurrent.CompletionStage",
          "org.reactivestreams.Publisher",
          "com.fasterxml.jackson.databind.JsonNode");

  private static final String SERIALIZABLE = "tools.jackson.databind.JacksonSerializable";

  private final Mirrors mirrors;
  private final PropertyReader properties;
  private final Map<TypeName, ValueType> known = new HashMap<>();
  private final Map<TypeElement, List<Member>> members;
  private final Map<TypeElement, JacksonClass> jacksonClasses;
  private final @Nullable Conversions conversions;
  private final ValueTypeReader plain;

  ValueTypeReader(Mirrors mirrors) {
    this(mirrors, null, null);
  }

  private ValueTypeReader(
      Mirrors mirrors, @Nullable Conversions conversions, @Nullable ValueTypeReader plain) {
    this.mirrors = mirrors;
    this.conversions = conversions;
    this.members = plain == null ? new HashMap<>() : plain.members;
    this.jacksonClasses = plain == null ? new HashMap<>() : plain.jacksonClasses;
    this.plain = plain == null ? this : plain;
    this.properties = new PropertyReader(mirrors, this);
  }

  /** Returns the reader for a tool that has these conversions. */
  ValueTypeReader with(Conversions others) {
    return others.isEmpty() ? plain : new ValueTypeReader(mirrors, others, plain);
  }

  ValueTypeReader withoutConversions() {
    return plain;
  }

  Conversions.@Nullable Match conversionOf(TypeMirror type) {
    return conversions == null ? null : conversions.ofValue(type);
  }

  /** Returns a row as an object: its own, or one with the single field {@code value}. */
  Declared row(TypeMirror type, Origin origin) {
    ValueType value = read(type);
    if (value instanceof Declared object) {
      return object;
    }
    if (value instanceof Dynamic && isPolymorphicWithProperties(type)) {
      return new PolymorphicRow(mirrors, this, properties, (DeclaredType) type).read();
    }
    List<Property> only = List.of(properties.self(type, value, origin));
    return new Declared(TypeNames.of(type), Identity.NONE, false, () -> only, List::of);
  }

  private boolean isPolymorphicWithProperties(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return false;
    }
    TypeElement element = Mirrors.elementOf(type);
    return !subtypesOf(element).isEmpty()
        && !mirrors.isA(type, SERIALIZABLE)
        && !annotationsOf(element).has(Jackson.SERIALIZE_3)
        && membersOf(element).stream().noneMatch(member -> Jackson.isValue(member.annotations()))
        && hasProperties(element);
  }

  List<Member> membersOf(TypeElement type) {
    return members.computeIfAbsent(type, key -> Members.of(key, mirrors));
  }

  JacksonClass jacksonClassOf(TypeElement type) {
    return jacksonClasses.computeIfAbsent(
        type, key -> new JacksonClass(key, membersOf(key), mirrors));
  }

  /** Returns the annotations of a class with those that Jackson lets it inherit. */
  Annotations annotationsOf(TypeElement type) {
    return Annotations.on(mirrors.hierarchy(type));
  }

  ValueType read(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED -> declared((DeclaredType) type);
      case ARRAY -> array((ArrayType) type);
      case WILDCARD -> read(mirrors.withoutWildcard(type));
      case TYPEVAR -> read(mirrors.types().erasure(type));
      case ERROR -> new ValueType.Unresolved(type.toString());
      default -> type.getKind().isPrimitive() ? read(mirrors.boxed(type)) : Dynamic.OPAQUE;
    };
  }

  private @Nullable ValueType converted(TypeMirror type) {
    Conversions.Match match = conversionOf(type);
    return match == null
        ? null
        : new Converted(
            new Conversion.Call(TypeNames.of(type), match.converter()), read(match.result()));
  }

  private ValueType array(ArrayType type) {
    ValueType converted = converted(type);
    if (converted != null) {
      return converted;
    }
    TypeMirror component = type.getComponentType();
    if (component.getKind() == TypeKind.BYTE) {
      return ValueType.Scalar.BYTES;
    }
    ValueType result =
        component.getKind() == TypeKind.CHAR
            ? ValueType.Scalar.of(FieldType.TEXT)
            : new ValueType.ArrayOf(read(component));
    return new Converted(new Conversion.FromArray((ArrayTypeName) TypeNames.of(type)), result);
  }

  private ValueType declared(DeclaredType type) {
    ValueType scalar = Scalars.of(type);
    if (scalar != null) {
      return scalar;
    }
    String missing = Mirrors.missingPart(type);
    if (missing != null) {
      return new ValueType.Unresolved(missing);
    }
    TypeName name = TypeNames.of(type);
    ValueType value = known.get(name);
    if (value == null) {
      // Met again only by a type that is its own item or its own @JsonValue.
      known.put(name, new Unwritable(Names.display(name) + " contains itself"));
      value = converted(type);
      value = value == null ? classify(type) : value;
      String invisible = mirrors.invisiblePart(type);
      if (invisible != null && !(value instanceof ValueType.Unresolved)) {
        value = new Unwritable("generated code can't see " + invisible, List.of(value), null);
      }
      known.put(name, value);
    }
    return value;
  }

  private ValueType classify(DeclaredType type) {
    TypeElement element = Mirrors.elementOf(type);
    String awaited = mirrors.awaitedBy(element);
    if (awaited != null) {
      return new ValueType.Unresolved(awaited);
    }
    if (UNWRITABLE.stream().anyMatch(name -> mirrors.isA(type, name))) {
      return new Unwritable(
          element.getQualifiedName() + " is not a value that can be written", TypeNames.of(type));
    }
    if (mirrors.isA(type, SERIALIZABLE)) {
      return Dynamic.OPAQUE;
    }

    ValueType serialized = Mirrors.isJdk(element) ? null : ownSerialization(type);
    if (serialized != null) {
      return serialized;
    }
    if (element.getKind() == ElementKind.ENUM) {
      return enumOf(element);
    }
    ValueType container = container(type);
    if (container != null) {
      return container;
    }
    if (Mirrors.isJdk(element)) {
      return dynamic(type.getTypeArguments(), List.of());
    }
    boolean open = element.getModifiers().contains(Modifier.ABSTRACT) && !hasProperties(element);
    List<TypeMirror> subtypes = subtypesOf(element);
    if (open || !subtypes.isEmpty()) {
      subtypes.addAll(type.getTypeArguments());
      Declared supertype = object(type);
      return new Dynamic(dynamic(subtypes, List.of(supertype)).contents(), supertype);
    }
    return object(type);
  }

  private @Nullable ValueType ownSerialization(DeclaredType type) {
    TypeElement element = Mirrors.elementOf(type);
    Annotations annotations = annotationsOf(element);
    String masking = Masking.beyondJackson(annotations, false);
    if (masking != null) {
      return new ValueType.Masked(
          masking + " on " + element.getSimpleName(), null, TypeNames.of(type));
    }
    if (annotations.has(Jackson.SERIALIZE_3)) {
      List<TypeMirror> inside = subtypesOf(element);
      inside.addAll(type.getTypeArguments());
      return dynamic(inside, List.of(object(type)));
    }
    List<Member> marked = jsonValuesOf(element);
    if (marked.isEmpty()) {
      return null;
    }
    Property value = properties.read(type, marked.get(0));
    Accessor accessor = value.accessor();
    List<ValueType> contents = marked.stream().map(each -> properties.valueOf(type, each)).toList();
    boolean isPlain =
        marked.size() == 1 && value.mask().isEmpty() && !isSerializedBySubtype(element);
    ValueType written =
        accessor == null || !isPlain
            ? dynamic(List.of(), contents)
            : new Converted(new Conversion.Member(TypeNames.of(type), accessor), value.type());
    return element.getKind() == ElementKind.ENUM && isPlain
        ? byValue(enumOf(element), written, value.type())
        : written;
  }

  List<Member> jsonValuesOf(TypeElement type) {
    JacksonClass jackson = jacksonClassOf(type);
    return membersOf(type).stream()
        .filter(each -> Jackson.isValue(jackson.annotationsOf(each)))
        .toList();
  }

  /** Returns whether a subtype puts a serializer or another member in place of the value. */
  private boolean isSerializedBySubtype(TypeElement type) {
    List<String> own = jsonValuesOf(type).stream().map(Member::name).toList();
    return type.getKind() != ElementKind.ENUM
        && subtypesOf(type).stream()
            .filter(subtype -> subtype.getKind() == TypeKind.DECLARED)
            .map(Mirrors::elementOf)
            .anyMatch(
                subtype ->
                    annotationsOf(subtype).has(Jackson.SERIALIZE_3)
                        || !jsonValuesOf(subtype).stream().map(Member::name).toList().equals(own)
                        || isSerializedBySubtype(subtype));
  }

  /** Returns an enum that is written by its {@code @JsonValue}, which may be private. */
  private static ValueType byValue(ValueType.EnumType type, ValueType written, ValueType value) {
    if (written.isSingleValued()) {
      return new Converted(new Conversion.FromEnum(type, false), written);
    }
    // Jackson writes a long as a number, even where a structured page would quote it.
    ValueType scalar = value.is(FieldType.INTEGER) ? Scalar.INT : value;
    return scalar.is(FieldType.TEXT) || scalar.is(FieldType.INTEGER)
        ? new Converted(new Conversion.FromEnum(type, true), scalar)
        : written;
  }

  private @Nullable ValueType container(DeclaredType type) {
    String name = Mirrors.nameOf(type);
    if (name.equals("java.util.Optional") && !type.getTypeArguments().isEmpty()) {
      return new Converted(new Conversion.FromOptional(), read(type.getTypeArguments().get(0)));
    }
    if (name.equals("java.lang.Iterable") || mirrors.isA(type, "java.util.Collection")) {
      List<? extends TypeMirror> item = mirrors.argumentsOf(type, "java.lang.Iterable");
      return item.isEmpty() ? Dynamic.OPAQUE : new ValueType.ArrayOf(read(item.get(0)));
    }
    if (!mirrors.isA(type, "java.util.Map")) {
      return null;
    }
    List<? extends TypeMirror> entry = mirrors.argumentsOf(type, "java.util.Map");
    if (entry.isEmpty()) {
      return Dynamic.OPAQUE;
    }
    if (Jackson.outputMask(annotationsOf(Mirrors.elementOf(type))).hasLists()) {
      return dynamic(entry, List.of());
    }
    ValueType key = read(entry.get(0));
    if (plain.read(entry.get(0)) instanceof Declared) {
      // Its toString() would be written, which shows hidden fields too.
      return new Unwritable("the keys of its map are objects", TypeNames.of(type));
    }
    boolean printed =
        key instanceof ValueType.Scalar
            || (key instanceof ValueType.EnumType constants && !constants.isRenamed());
    return printed ? new ValueType.MapOf(read(entry.get(1))) : dynamic(entry, List.of());
  }

  static ValueType.EnumType enumOf(TypeElement type) {
    List<String> constants = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        String constant = member.getSimpleName().toString();
        constants.add(constant);
        names.add(Names.firstOf(Jackson.name(Annotations.on(member)), constant));
      }
    }
    return new ValueType.EnumType(ClassName.get(type), constants, names, hasJsonValue(type));
  }

  private static boolean hasJsonValue(TypeElement type) {
    return type.getEnclosedElements().stream()
            .anyMatch(each -> Jackson.isValue(Annotations.on(each)))
        || type.getInterfaces().stream()
            .anyMatch(
                each ->
                    each.getKind() == TypeKind.DECLARED && hasJsonValue(Mirrors.elementOf(each)));
  }

  Declared object(DeclaredType type) {
    return new Declared(
        TypeNames.of(type),
        jacksonClassOf(Mirrors.elementOf(type)).mask().identity(),
        Persistence.isEntity(mirrors.hierarchy(Mirrors.elementOf(type))),
        new Lazy<>(() -> properties.readAll(type)),
        new Lazy<>(() -> properties.readExtras(type)));
  }

  private Dynamic dynamic(List<? extends TypeMirror> types, List<ValueType> values) {
    return new Dynamic(
        new Lazy<>(() -> Stream.concat(values.stream(), types.stream().map(this::read)).toList()));
  }

  private boolean hasProperties(TypeElement type) {
    return membersOf(type).stream().anyMatch(member -> properties.accessorOf(member) != null);
  }

  /** Returns the subtypes that are known at compile time. */
  List<TypeMirror> subtypesOf(TypeElement type) {
    List<TypeMirror> subtypes = new ArrayList<>(type.getPermittedSubclasses());
    String name = type.getQualifiedName().toString();
    for (TypeMirror listed : Jackson.subtypes(annotationsOf(type))) {
      if (mirrors.isA(listed, name) && !Mirrors.nameOf(listed).equals(name)) {
        subtypes.add(listed);
      }
    }
    return subtypes;
  }
}
