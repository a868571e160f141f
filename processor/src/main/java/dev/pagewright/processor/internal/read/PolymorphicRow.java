package dev.pagewright.processor.internal.read;

import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.model.Accessor;
import dev.pagewright.processor.internal.model.Conversion.FromSubtypes;
import dev.pagewright.processor.internal.model.JsonNames;
import dev.pagewright.processor.internal.model.Mask;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.Property.Visibility;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Declared;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Reads a row whose type declares fields and has known subtypes. What a subtype masks is found
 * here. What it hides is left to the runtime, which looks at the class of each row.
 */
final class PolymorphicRow {
  private final Mirrors mirrors;
  private final ValueTypeReader values;
  private final PropertyReader properties;
  private final Masking masking;
  private final DeclaredType row;
  private final JacksonClass declared;
  private final Set<TypeElement> subtypes = new LinkedHashSet<>();

  /** A member as one subtype has it. */
  private record Variant(DeclaredType owner, Member member, Property property) {}

  PolymorphicRow(
      Mirrors mirrors, ValueTypeReader values, PropertyReader properties, DeclaredType row) {
    this.mirrors = mirrors;
    this.values = values;
    this.properties = properties;
    this.masking = new Masking(mirrors);
    this.row = row;
    this.declared = values.jacksonClassOf(Mirrors.elementOf(row));
  }

  Declared read() {
    Declared own = values.object(row);
    String awaited = addSubtypesOf(Mirrors.elementOf(row));
    if (awaited != null) {
      List<Property> waiting =
          own.all().stream()
              .map(each -> each.with(each.jsonNames(), new ValueType.Unresolved(awaited)))
              .toList();
      return new Declared(own.type(), own.identity(), own.isEntity(), () -> waiting, List::of);
    }
    Map<String, List<Variant>> variants = variants();
    List<Property> shared = withVariants(own.properties().get(), variants);
    List<Property> extras = new ArrayList<>(withVariants(own.extras().get(), variants));
    values.membersOf(Mirrors.elementOf(row)).stream()
        .filter(member -> member.hasFieldOrGetter() || member.omission() != null)
        .forEach(member -> variants.remove(member.name()));
    extras.addAll(ofSubtypes(variants));
    return new Declared(own.type(), own.identity(), own.isEntity(), () -> shared, () -> extras);
  }

  /** Returns what must be generated before all of the subtypes can be read, or null. */
  private @Nullable String addSubtypesOf(TypeElement type) {
    for (TypeMirror subtype : values.subtypesOf(type)) {
      if (subtype.getKind() != TypeKind.DECLARED) {
        return subtype.toString();
      }
      TypeElement element = Mirrors.elementOf(subtype);
      String awaited = mirrors.awaitedBy(element);
      awaited = awaited == null && subtypes.add(element) ? addSubtypesOf(element) : awaited;
      if (awaited != null) {
        return awaited;
      }
    }
    return null;
  }

  /** Returns the members that the subtypes do not hide, by their names in Java. */
  private Map<String, List<Variant>> variants() {
    Map<String, List<Variant>> variants = new LinkedHashMap<>();
    for (TypeElement subtype : subtypes) {
      TypeMirror[] wildcards = new TypeMirror[subtype.getTypeParameters().size()];
      Arrays.fill(wildcards, mirrors.types().getWildcardType(null, null));
      DeclaredType owner = mirrors.types().getDeclaredType(subtype, wildcards);
      for (Member member : values.membersOf(subtype)) {
        Property property =
            member.hasFieldOrGetter() || member.omission() != null
                ? properties.read(owner, member)
                : null;
        if (property != null && property.visibility() != Visibility.HIDDEN) {
          variants
              .computeIfAbsent(member.name(), name -> new ArrayList<>())
              .add(new Variant(owner, member, property));
        }
      }
    }
    return variants;
  }

  private List<Property> withVariants(List<Property> own, Map<String, List<Variant>> variants) {
    List<Property> merged = new ArrayList<>();
    for (Property property : own) {
      Member member =
          values.membersOf(Mirrors.elementOf(row)).stream()
              .filter(each -> each.javaName().equals(property.javaName()))
              .findFirst()
              .orElseThrow();
      JsonNames names = property.jsonNames();
      ValueType type = property.type();
      String doubt = property.doubt();
      for (Variant variant : variants.getOrDefault(member.name(), List.of())) {
        names = names.and(variant.property().jsonNames());
        doubt = Names.firstOf(doubt, variant.property().doubt());
        String masked = maskingOf(variant, declared.annotationsOf(member), property.mask());
        type = masked == null ? type : new ValueType.Masked(masked);
      }
      merged.add(property.with(names, type, doubt));
    }
    return merged;
  }

  /** Returns how a subtype masks a member, beyond what the row's own type says of it, or null. */
  private @Nullable String maskingOf(Variant variant, Annotations inherited, Mask inheritedMask) {
    TypeElement subtype = Mirrors.elementOf(variant.owner());
    JacksonClass jackson = values.jacksonClassOf(subtype);
    TypeMirror type = properties.typeOf(variant.owner(), variant.member());
    boolean isSingle = values.read(type).isSingleValued();
    String masked = masking.addedBy(jackson.annotations(), declared.annotations(), row, false);
    if (masked == null) {
      masked = masking.addedBy(jackson.annotationsOf(variant.member()), inherited, type, isSingle);
    }
    Mask mask = variant.property().mask();
    if (masked == null && !isSingle && mask.hasLists() && !mask.equals(inheritedMask)) {
      masked = "a list of properties to ignore or include";
    }
    if (masked == null && !values.jsonValuesOf(subtype).isEmpty()) {
      masked = "@JsonValue";
    }
    return masked == null ? null : masked + " in the subtype " + subtype.getSimpleName();
  }

  /** Returns the fields that only subtypes have. Those of one name on the wire are one field. */
  private List<Property> ofSubtypes(Map<String, List<Variant>> variants) {
    Map<String, List<Variant>> byWireName = new LinkedHashMap<>();
    variants.values().stream()
        .flatMap(List::stream)
        .forEach(
            each ->
                byWireName
                    .computeIfAbsent(each.property().name(), name -> new ArrayList<>())
                    .add(each));
    return byWireName.values().stream()
        .map(
            same ->
                same.get(0)
                    .property()
                    .inRow(valueOf(same), same.stream().anyMatch(this::isDeprecated)))
        .toList();
  }

  private boolean isDeprecated(Variant variant) {
    return variant.property().deprecated() || mirrors.isDeprecated(variant.owner());
  }

  private ValueType valueOf(List<Variant> variants) {
    Property first = variants.get(0).property();
    List<FromSubtypes.Case> cases = new ArrayList<>();
    for (Variant variant : variants) {
      String masked = maskingOf(variant, new Annotations(List.of()), Mask.NONE);
      if (masked != null) {
        return new ValueType.Masked(masked);
      }
      Accessor accessor = variant.property().accessor();
      if (accessor == null || mirrors.invisiblePart(variant.owner()) != null) {
        return new ValueType.Unwritable(
            "generated code can't read it from " + variant.owner().asElement().getSimpleName());
      }
      TypeName result =
          TypeNames.of(
              mirrors.withoutWildcard(properties.typeOf(variant.owner(), variant.member())));
      if (!cases.isEmpty()
          && (!cases.get(0).result().box().equals(result.box())
              || !first.type().equals(variant.property().type()))) {
        return new ValueType.Unwritable("its type differs from one subtype to another");
      }
      cases.add(new FromSubtypes.Case(TypeNames.of(variant.owner()), accessor, result));
    }
    return new ValueType.Converted(new FromSubtypes(TypeNames.of(row), cases), first.type());
  }
}
