package dev.pagewright.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.model.Accessor;
import dev.pagewright.processor.model.Conversion;
import dev.pagewright.processor.model.Mask;
import dev.pagewright.processor.model.Origin;
import dev.pagewright.processor.model.Property;
import dev.pagewright.processor.model.Property.Visibility;
import dev.pagewright.processor.model.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the properties of a row's types, with what the application hides or masks of them. */
final class PropertyReader {
  private final Mirrors mirrors;
  private final ValueTypeReader values;

  PropertyReader(Mirrors mirrors, ValueTypeReader values) {
    this.mirrors = mirrors;
    this.values = values;
  }

  List<Property> readAll(DeclaredType owner) {
    TypeElement type = Mirrors.elementOf(owner);
    Annotations annotations = values.annotationsOf(type);
    List<Property> properties = new ArrayList<>();
    for (Member member : values.membersOf(type)) {
      if (member.field() != null || member.getter() != null) {
        properties.add(read(owner, member, annotations));
      }
    }
    List<String> order = Jackson.order(annotations);
    if (!order.isEmpty()) {
      properties.sort(Comparator.comparingInt(property -> rank(property, order)));
    }
    return properties;
  }

  private static int rank(Property property, List<String> order) {
    int index = Math.max(order.indexOf(property.name()), order.indexOf(property.javaName()));
    return index < 0 ? order.size() : index;
  }

  /** Returns the one property of a row that is a single value. */
  Property self(TypeMirror type, ValueType value, Origin origin) {
    return new Property(
        "value",
        "value",
        "",
        Accessor.SELF,
        value,
        keyType(type),
        Visibility.SHOWN,
        Mask.NONE,
        false,
        false,
        false,
        origin);
  }

  Property read(DeclaredType owner, Member member, Annotations ownerAnnotations) {
    TypeMirror type = typeOf(owner, member);
    Accessor accessor = accessorOf(member);
    ExecutableElement getter = member.getter();
    return new Property(
        member.wireName(),
        member.javaName(),
        member.description(),
        accessor,
        valueOf(owner, member),
        keyType(type),
        visibility(member, type, ownerAnnotations),
        Jackson.outputMask(member.annotations()),
        Persistence.isId(member.annotations()),
        member.annotations().isNullable() || Mirrors.nameOf(type).startsWith("java.util.Optional"),
        mirrors.elements().isDeprecated(getter == null ? member.element() : getter)
            || mirrors.isDeprecated(type),
        mirrors.originOf(member.element()));
  }

  @Nullable Accessor accessorOf(Member member) {
    ExecutableElement getter = member.getter();
    VariableElement field = member.field();
    if (member.isComponent()) {
      return new Accessor(member.name(), true);
    }
    if (getter != null) {
      return mirrors.throwsOnly(getter, "java.lang.RuntimeException")
          ? new Accessor(getter.getSimpleName().toString(), true)
          : null;
    }
    if (field == null || field.getModifiers().contains(Modifier.TRANSIENT)) {
      return null;
    }
    boolean meant =
        field.getModifiers().contains(Modifier.PUBLIC) || Jackson.isExplicit(member.annotations());
    return meant && mirrors.isVisible(field) ? new Accessor(member.javaName(), false) : null;
  }

  private TypeMirror typeOf(DeclaredType owner, Member member) {
    ExecutableElement getter = member.getter();
    TypeMirror type = mirrors.memberType(owner, getter == null ? member.element() : getter);
    return type.getKind() == TypeKind.EXECUTABLE ? ((ExecutableType) type).getReturnType() : type;
  }

  private @Nullable TypeName keyType(TypeMirror type) {
    TypeMirror boxed = mirrors.boxed(type);
    return Scalars.fitsCursor(boxed) ? TypeNames.of(boxed) : null;
  }

  private Visibility visibility(Member member, TypeMirror type, Annotations owner) {
    Annotations annotations = member.annotations();
    Mask mask = Jackson.outputMask(owner);
    boolean isProperty =
        member.getter() != null
            || accessorOf(member) != null
            || Jackson.isExplicit(annotations)
            || Jackson.isDetectedAsField(owner, member);
    if (!isProperty
        || Jackson.hidesFromOutput(annotations)
        || Jackson.isUndetected(owner, member)
        || mask.hides(member.wireName(), member.name())
        || holdsIgnoredType(type)) {
      return Visibility.HIDDEN;
    }
    return Persistence.isLazy(annotations) ? Visibility.ON_REQUEST : Visibility.SHOWN;
  }

  private boolean holdsIgnoredType(TypeMirror type) {
    for (TypeMirror part : Mirrors.partsOf(type)) {
      if (part.getKind() == TypeKind.DECLARED
          && !Mirrors.isJdk(Mirrors.elementOf(part))
          && Jackson.isIgnoredType(values.annotationsOf(Mirrors.elementOf(part)))) {
        return true;
      }
    }
    return false;
  }

  /** Returns how the member's value is written, which its own annotations may change. */
  ValueType valueOf(DeclaredType owner, Member member) {
    TypeMirror type = typeOf(owner, member);
    ValueType value = values.read(type);
    String masking = Jackson.masking(member.annotations(), value instanceof ValueType.Scalar);
    if (masking != null) {
      return new ValueType.Masked(masking);
    }
    AnnotationUse serialize = member.annotations().get(Jackson.SERIALIZE_3);
    return serialize == null || serialize.written().isEmpty()
        ? value
        : serialized(serialize, type, value);
  }

  /**
   * Generated code repeats the annotation on a holder of the value. That is faithful only if the
   * serializer does not look at the property that it was declared on.
   */
  private ValueType serialized(AnnotationUse serialize, TypeMirror type, ValueType value) {
    if (serialize.isUnresolved()) {
      return new ValueType.Unresolved("the class that @JsonSerialize names");
    }
    String attribute = serialize.written().keySet().iterator().next();
    if (serialize.written().size() > 1
        || !Set.of("using", "converter").contains(attribute)
        || !(serialize.values(attribute).get(0) instanceof DeclaredType handler)) {
      return new ValueType.Masked("a @JsonSerialize with more than using or converter");
    }
    if (isContextual(Mirrors.elementOf(handler))) {
      return new ValueType.Masked("a serializer that overrides createContextual");
    }
    if (mirrors.invisiblePart(handler) != null || mirrors.invisiblePart(type) != null) {
      return new ValueType.Masked("a serializer that generated code can't see");
    }
    TypeName source = TypeNames.of(mirrors.boxed(mirrors.withoutWildcard(type)));
    return new ValueType.Converted(
        new Conversion.Serialized(source, attribute, ClassName.get(Mirrors.elementOf(handler))),
        new ValueType.Dynamic(() -> List.of(value)));
  }

  private boolean isContextual(TypeElement serializer) {
    return mirrors.hierarchy(serializer).stream()
        .filter(level -> !level.getQualifiedName().toString().startsWith("tools.jackson."))
        .flatMap(level -> level.getEnclosedElements().stream())
        .anyMatch(member -> member.getSimpleName().contentEquals("createContextual"));
  }
}
