package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.model.Column;
import dev.pagewright.processor.internal.model.Column.Nullability;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Mapping;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads how JPA maps the fields of one row type to columns. */
final class ColumnReader {
  private static final Set<String> TO_ONE = Set.of("ManyToOne", "OneToOne");
  private static final Set<String> NEVER_NULL =
      Set.of("NotNull", "NotBlank", "NotEmpty", "NonNull", "Nonnull", "Version");

  /** These put a table or a condition of their own between two entities. */
  private static final Set<String> BEYOND_IDS =
      Set.of(
          "JoinTable",
          "JoinFormula",
          "JoinColumnsOrFormulas",
          "JoinColumnOrFormula",
          "Where",
          "SQLRestriction",
          "Filter",
          "Filters",
          "SQLSelect",
          "HQLSelect",
          "Loader");

  private final Mirrors mirrors;
  private final ValueTypeReader values;
  private final Supplier<Boolean> isSnakeCased;
  private final TypeMirror row;

  ColumnReader(
      Mirrors mirrors, ValueTypeReader values, Supplier<Boolean> isSnakeCased, TypeMirror row) {
    this.mirrors = mirrors;
    this.values = values;
    this.isSnakeCased = isSnakeCased;
    this.row = row;
  }

  boolean isEntity() {
    return !onRow("Entity").isEmpty();
  }

  /** Spring Data runs the query {@code Entity.method} in place of a derived one. */
  Map<String, String> namedQueries() {
    Map<String, String> queries = new HashMap<>();
    for (String kind : List.of("NamedQuery", "NamedNativeQuery")) {
      for (AnnotationUse query : onRow(kind)) {
        queries.put(query.string("name").replaceFirst(".*\\.", ""), query.string("query"));
      }
    }
    return queries;
  }

  private List<AnnotationUse> onRow(String name) {
    return row.getKind() == TypeKind.DECLARED
        ? all(values.annotationsOf(Mirrors.elementOf(row)), name)
        : List.of();
  }

  Column columnOf(FieldPath path) {
    List<Member> members = membersOn(path);
    if (members.size() < path.steps().size()) {
      return new Column("", isSnakeCased, Nullability.UNSTATED, false, null);
    }
    Annotations holder = values.annotationsOf(Mirrors.elementOf(row));
    Annotations last = members.get(members.size() - 1).annotations();
    return new Column(
        nameOf(holder, members),
        isSnakeCased,
        nullability(holder, members),
        Persistence.isLazy(last),
        mappingOf(last));
  }

  private static @Nullable Mapping mappingOf(Annotations member) {
    if (member.hasNamed(BEYOND_IDS)) {
      return null;
    }
    for (AnnotationUse use : member.all()) {
      boolean isToOne = TO_ONE.contains(use.simpleName());
      String mappedBy = use.string("mappedBy");
      if (isJpa(use)
          && (isToOne || (use.simpleName().equals("OneToMany") && !mappedBy.isEmpty()))) {
        return new Mapping(isToOne, mappedBy);
      }
    }
    return null;
  }

  /** Returns the member for each step, as far as there is one. */
  private List<Member> membersOn(FieldPath path) {
    List<Member> members = new ArrayList<>();
    TypeMirror type = row;
    for (Property step : path.steps()) {
      Member member = type.getKind() == TypeKind.DECLARED ? memberOf(type, step) : null;
      if (member == null) {
        break;
      }
      members.add(member);
      ExecutableElement getter = member.getter();
      type = mirrors.memberType((DeclaredType) type, getter == null ? member.element() : getter);
      if (type.getKind() == TypeKind.EXECUTABLE) {
        type = ((ExecutableType) type).getReturnType();
      }
    }
    return members;
  }

  private @Nullable Member memberOf(TypeMirror owner, Property step) {
    return values.membersOf(Mirrors.elementOf(owner)).stream()
        .filter(member -> member.javaName().equals(step.javaName()))
        .findFirst()
        .orElse(null);
  }

  /** Returns the column at the end of a path, which what holds the path may override. */
  private static String nameOf(Annotations holder, List<Member> path) {
    String property = String.join(".", path.stream().map(Member::javaName).toList());
    for (AnnotationUse override : all(holder, "AttributeOverride")) {
      if (override.string("name").equals(property)) {
        return first(override.annotations("column"), "name");
      }
    }
    Member member = path.get(0);
    Annotations annotations = member.annotations();
    List<Member> rest = path.subList(1, path.size());
    if (rest.isEmpty()) {
      return annotations.hasNamed(Set.of("Formula", "Transient"))
          ? ""
          : Names.firstOf(first(all(annotations, "Column"), "name"), member.javaName());
    }
    if (!annotations.hasNamed(TO_ONE)) {
      return nameOf(annotations, rest);
    }
    // Of an associated entity, only the id is in this table.
    if (rest.size() > 1 || !Persistence.isId(rest.get(0).annotations())) {
      return "";
    }
    return Names.firstOf(
        first(all(annotations, "JoinColumn"), "name"),
        member.javaName() + "_" + nameOf(annotations, rest));
  }

  private static Nullability nullability(Annotations holder, List<Member> path) {
    Member last = path.get(path.size() - 1);
    Annotations member = last.annotations();
    if (member.hasNamed(NEVER_NULL)) {
      return Nullability.NOT_NULL;
    }
    for (AnnotationUse use : member.all()) {
      for (String attribute : List.of("nullable", "optional")) {
        if (isJpa(use) && use.written(attribute) != null) {
          return use.flag(attribute) ? Nullability.NULLABLE : Nullability.NOT_NULL;
        }
      }
    }
    ExecutableElement getter = last.getter();
    TypeMirror type = getter == null ? last.element().asType() : getter.getReturnType();
    boolean isMapped =
        Stream.concat(holder.all().stream(), member.all().stream()).anyMatch(ColumnReader::isJpa);
    return isMapped && !type.getKind().isPrimitive()
        ? Nullability.NULLABLE_BY_DEFAULT
        : Nullability.UNSTATED;
  }

  /** Returns JPA's annotations of this name, also from the container that repeats them. */
  private static List<AnnotationUse> all(Annotations annotations, String name) {
    List<AnnotationUse> found = new ArrayList<>();
    for (AnnotationUse use : annotations.all()) {
      if (isJpa(use) && use.simpleName().equals(name)) {
        found.add(use);
      } else if (isJpa(use) && use.simpleName().equals(name.replaceFirst("y$", "ie") + "s")) {
        found.addAll(use.annotations("value"));
      }
    }
    return found;
  }

  private static String first(List<AnnotationUse> uses, String attribute) {
    return uses.isEmpty() ? "" : uses.get(0).string(attribute);
  }

  private static boolean isJpa(AnnotationUse use) {
    return use.name().startsWith("jakarta.persistence.")
        || use.name().startsWith("javax.persistence.");
  }
}
