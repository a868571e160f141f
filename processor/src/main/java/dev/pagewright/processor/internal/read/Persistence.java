package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.model.Accessor;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Converted;
import dev.pagewright.processor.internal.model.ValueType.Scalar;
import dev.pagewright.runtime.spi.FieldType;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** What the annotations of JPA and its kin say about a property. */
final class Persistence {
  private static final Set<String> IDS = Set.of("Id", "EmbeddedId", "MongoId");
  private static final Set<String> ENTITIES =
      Set.of("Entity", "MappedSuperclass", "MappedEntity", "TableName");

  /** These also stand on the parts of a row, which have no id. */
  private static final Set<String> ENTITIES_IF_IDENTIFIED = Set.of("Document", "Table", "Node");

  /** The annotations of JPA that have a {@code fetch}. */
  private static final Set<String> FETCHED =
      Set.of("OneToOne", "ManyToOne", "OneToMany", "ManyToMany", "ElementCollection");

  private static final Pattern ASSOCIATION =
      Pattern.compile(
          ".*\\.(Relation)?(One|Many)To(One|Many)"
              + "|org\\.hibernate\\.annotations\\.(ManyTo)?Any"
              + "|org\\.springframework\\.data\\..*\\.(DBRef|DocumentReference|Reference|Relationship)");

  private Persistence() {}

  static boolean isId(Annotations property) {
    return property.hasNamed(IDS);
  }

  /** Takes a class and its supertypes. */
  static boolean isEntity(List<TypeElement> hierarchy) {
    Annotations type = Annotations.on(hierarchy);
    if (Annotations.on(hierarchy.get(0)).hasNamed(Set.of("Embeddable"))) {
      return false;
    }
    return type.hasNamed(ENTITIES)
        || (type.hasNamed(ENTITIES_IF_IDENTIFIED)
            && hierarchy.stream()
                .flatMap(level -> level.getEnclosedElements().stream())
                .anyMatch(m -> m.getSimpleName().contentEquals("id") || isId(Annotations.on(m))));
  }

  static boolean isAssociation(Annotations property) {
    return property.all().stream().anyMatch(use -> ASSOCIATION.matcher(use.name()).matches());
  }

  /** Returns how a {@code Date} or {@code Calendar} is written whose column is a day or a time. */
  static ValueType temporal(Annotations property, TypeMirror type, ValueType value) {
    String column =
        Names.firstOf(
            property.string("jakarta.persistence.Temporal", "value"),
            property.string("javax.persistence.Temporal", "value"));
    if (!column.equals("DATE") && !column.equals("TIME")) {
      return value;
    }
    ValueType local =
        new Converted(new Conversion.FromDate(column.equals("DATE")), Scalar.of(FieldType.INSTANT));
    return switch (Mirrors.nameOf(type)) {
      case "java.util.Date" -> local;
      case "java.util.Calendar", "java.util.GregorianCalendar" ->
          new Converted(
              new Conversion.Member(TypeNames.of(type), new Accessor("getTime", true)), local);
      default -> value;
    };
  }

  static boolean isLazy(Annotations property) {
    for (AnnotationUse use : property.all()) {
      if (FETCHED.contains(use.simpleName())) {
        // JPA's default is spelled out, as a class from a jar may come without JPA's own classes.
        return use.written("fetch") == null
            ? !use.simpleName().endsWith("ToOne")
            : use.string("fetch").equals("LAZY");
      }
      if (ASSOCIATION.matcher(use.name()).matches()
          && (use.flag("lazy") || use.string("fetch").equals("LAZY"))) {
        return true;
      }
    }
    return false;
  }
}
