package dev.pagewright.processor.internal.read;

import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.model.Accessor;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.Identity;
import dev.pagewright.processor.internal.model.JsonNames;
import dev.pagewright.processor.internal.model.Mask;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.Property.Visibility;
import dev.pagewright.processor.internal.model.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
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
  private final Masking masking;

  PropertyReader(Mirrors mirrors, ValueTypeReader values) {
    this.mirrors = mirrors;
    this.values = values;
    this.masking = new Masking(mirrors);
  }

  /** Returns the properties that have a field or a getter. */
  List<Property> readAll(DeclaredType owner) {
    List<Property> properties = readEach(owner, Member::hasFieldOrGetter);
    List<String> order = Jackson.order(values.annotationsOf(Mirrors.elementOf(owner)));
    if (!order.isEmpty()) {
      properties.sort(Comparator.comparingInt(property -> rank(property, order)));
    }
    return properties;
  }

  /** Returns the properties that are only a method, which is left out. */
  List<Property> readExtras(DeclaredType owner) {
    return readEach(owner, member -> !member.hasFieldOrGetter() && member.omission() != null);
  }

  private List<Property> readEach(DeclaredType owner, Predicate<Member> wanted) {
    List<Member> members = values.membersOf(Mirrors.elementOf(owner));
    JacksonClass jackson = values.jacksonClassOf(Mirrors.elementOf(owner));
    boolean isUnclear =
        jackson.mask().isUnclearFor(members.stream().map(jackson::namesOf).toList());
    List<Property> properties = new ArrayList<>();
    for (Member member : members) {
      if (wanted.test(member)) {
        Property property = read(owner, member);
        JsonNames names = property.jsonNames();
        properties.add(
            isUnclear && names.isObscured()
                ? property.with(names, new ValueType.Masked(Mask.UNCLEAR, property.type()))
                : property);
      }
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
        JsonNames.of("value"),
        "",
        Accessor.SELF,
        value,
        keyType(type, value),
        Visibility.SHOWN,
        Mask.NONE,
        "",
        "",
        false,
        false,
        false,
        false,
        origin);
  }

  Property read(DeclaredType owner, Member member) {
    JacksonClass jackson = values.jacksonClassOf(Mirrors.elementOf(owner));
    Annotations annotations = jackson.annotationsOf(member);
    TypeMirror type = typeOf(owner, member);
    Accessor usual = accessorOf(member);
    Member.Omission omission = usual == null ? member.omission() : null;
    ValueType value = valueOf(owner, member);
    Accessor accessor = omission == null ? usual : accessorTo(omission.accessor());
    Conversion presence = ProtobufMessage.presenceOf(owner, member, mirrors);
    Mask mask = Jackson.outputMask(annotations);
    return new Property(
        member.wireName(),
        member.javaName(),
        jackson.namesOf(member),
        member.description(),
        presence == null ? accessor : Accessor.SELF,
        presence == null ? value : new ValueType.Converted(presence, value),
        presence == null ? keyType(type, value) : null,
        visibility(member, omission, type, jackson),
        // A property's serializer also takes the place of an object's id.
        isSerialized(value) ? new Mask(mask.ignored(), mask.included(), Identity.NONE) : mask,
        value.fieldType().hasDay() ? Jackson.coarsePattern(annotations) : "",
        isMaskedAsKnown(value) ? "" : Conventions.doubtOf(member, type, value),
        Persistence.isId(member.annotations()),
        Persistence.isAssociation(member.annotations()),
        member.annotations().isNullable() || Mirrors.nameOf(type).startsWith("java.util.Optional"),
        mirrors.elements().isDeprecated(readerOf(member)) || mirrors.isDeprecated(type),
        mirrors.originOf(member.element()));
  }

  /** Such a mask is applied or refused, whatever the annotation that bundles it is called. */
  private static boolean isMaskedAsKnown(ValueType value) {
    return isSerialized(value) || value instanceof ValueType.Masked;
  }

  private static boolean isSerialized(ValueType value) {
    return value instanceof ValueType.Converted converted
        && converted.conversion() instanceof Conversion.Serialized;
  }

  /** Returns how generated code reads a member that it is not asked to. */
  @Nullable Accessor accessorOf(Member member) {
    VariableElement field = member.field();
    if (member.getter() != null) {
      return accessorTo(member.getter());
    }
    if (member.isComponent()) {
      return new Accessor(member.name(), true);
    }
    if (field == null || field.getModifiers().contains(Modifier.TRANSIENT)) {
      return null;
    }
    boolean meant =
        field.getModifiers().contains(Modifier.PUBLIC) || Jackson.isExplicit(member.annotations());
    return meant && mirrors.isVisible(field) ? accessorTo(field) : null;
  }

  private @Nullable Accessor accessorTo(@Nullable Element reader) {
    if (reader instanceof ExecutableElement method) {
      return mirrors.throwsOnly(method, "java.lang.RuntimeException")
          ? new Accessor(method.getSimpleName().toString(), true)
          : null;
    }
    return reader == null ? null : new Accessor(reader.getSimpleName().toString(), false);
  }

  /** Returns the declaration that gives the member's value. */
  private Element readerOf(Member member) {
    Member.Omission omission = accessorOf(member) == null ? member.omission() : null;
    Element reader = omission == null ? member.getter() : omission.accessor();
    return reader == null ? member.element() : reader;
  }

  TypeMirror typeOf(DeclaredType owner, Member member) {
    TypeMirror type = mirrors.memberType(owner, readerOf(member));
    return type.getKind() == TypeKind.EXECUTABLE ? ((ExecutableType) type).getReturnType() : type;
  }

  private @Nullable TypeName keyType(TypeMirror type, ValueType value) {
    Conversions.Match match =
        value.converter() == null ? null : values.conversionOf(mirrors.withoutWildcard(type));
    TypeMirror boxed = mirrors.boxed(match == null ? type : match.result());
    return Scalars.fitsCursor(boxed) ? TypeNames.of(boxed) : null;
  }

  private Visibility visibility(
      Member member, Member.@Nullable Omission omission, TypeMirror type, JacksonClass jackson) {
    boolean isProperty =
        member.getter() != null || accessorOf(member) != null || jackson.writes(member);
    if ((!isProperty && omission == null) || holdsIgnoredType(type)) {
      return Visibility.HIDDEN;
    }
    Visibility own = Persistence.isLazy(member.annotations()) ? Visibility.LAZY : Visibility.SHOWN;
    if (!isProperty && omission != null) {
      own = omission.reason();
    }
    return own.and(jackson.visibilityOf(member));
  }

  private boolean holdsIgnoredType(TypeMirror type) {
    for (TypeMirror part : Mirrors.partsOf(type)) {
      if (part.getKind() == TypeKind.DECLARED
          && !Mirrors.isJdk(Mirrors.elementOf(part))
          && Jackson.isIgnoredType(
              Jackson.inForce(mirrors.hierarchy(Mirrors.elementOf(part)), mirrors))) {
        return true;
      }
    }
    return false;
  }

  /** Returns how the member's value is written, which its annotations or its class's may change. */
  ValueType valueOf(DeclaredType owner, Member member) {
    JacksonClass jackson = values.jacksonClassOf(Mirrors.elementOf(owner));
    TypeMirror type = typeOf(owner, member);
    // A property's own serializer comes before the conversion of its type.
    boolean serialized =
        jackson.annotationsOf(member).all().stream().anyMatch(Masking::isSerializer);
    ValueType plain = (serialized ? values.withoutConversions() : values).read(type);
    ValueType value = masking.apply(jackson.annotationsOf(member), type, plain);
    String byClass = masking.leftToJackson(jackson.annotations(), owner);
    if (byClass != null) {
      return new ValueType.Masked(byClass + " on " + owner.asElement().getSimpleName(), value);
    }
    return value.equals(plain) ? Persistence.temporal(member.annotations(), type, value) : value;
  }
}
