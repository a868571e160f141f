package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.check.Linker.Member;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Mapping;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.Property.Visibility;
import dev.pagewright.processor.internal.model.Relation;
import dev.pagewright.processor.internal.model.Relation.Reach;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Declared;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes relations of the JPA associations of one tool's rows. Nobody asked for these, so one that
 * is in any doubt is left out, and none is an error.
 */
final class JpaRelations {
  /**
   * An id may be an association, whose id may be another. Only a faulty mapping goes on for ever.
   */
  private static final int MAX_STEPS = 8;

  private final Linker linker;
  private final Member own;

  JpaRelations(Linker linker, Member own) {
    this.linker = linker;
    this.own = own;
  }

  void add() {
    if (!own.tool.hasEntityRows()) {
      return;
    }
    for (Property property : own.tool.declared().row().properties().get()) {
      FieldPath path = new FieldPath(List.of(property));
      Mapping mapping = own.tool.declared().columns().apply(path).mapping();
      Declared entity =
          LinkFields.objectIn(
              property.type() instanceof ValueType.ArrayOf list ? list.item() : property.type());
      if (mapping != null
          && entity != null
          && isOpen(property, entity)
          && isFree(property.name())) {
        List<Member> targets =
            linker.members().stream()
                .filter(member -> WholeEntity.isServedBy(member.tool, entity.type()))
                .toList();
        if (targets.size() == 1 && linker.named(targets.get(0).tool.name(), own).equals(targets)) {
          add(path, mapping, targets.get(0));
        }
      }
    }
  }

  private boolean isOpen(Property property, Declared entity) {
    return (property.visibility() == Visibility.SHOWN || property.visibility() == Visibility.LAZY)
        && property.doubt().isEmpty()
        && !Secrets.looksSecret(property)
        && entity.id().stream().noneMatch(id -> property.mask().hides(id.name(), id.javaName()))
        && isSelected(own.tool, property.name());
  }

  /** Returns whether {@code fields} and {@code hiddenFields} leave all of an association in. */
  private static boolean isSelected(Tool tool, String path) {
    Selection selection =
        new Selection(tool.attributes(), new FieldPaths(tool.declared(), new Findings()));
    return (selection.showsEverything() || selection.shows(path) || selection.showsInside(path))
        && !selection.hides(path)
        && !selection.hidesInside(path);
  }

  private boolean isFree(String name) {
    DeclaredTool declared = own.tool.declared();
    return RelationChecker.NAME.matcher(name).matches()
        && declared.relations().stream().noneMatch(other -> other.name().equalsIgnoreCase(name))
        && declared.terms().stream().noneMatch(other -> other.name().equalsIgnoreCase(name))
        && own.tool.row().fields().stream()
            .noneMatch(
                field -> field.name().equalsIgnoreCase(name) && field.type().isSingleValued());
  }

  private void add(FieldPath association, Mapping mapping, Member target) {
    boolean isOwner = mapping.mappedBy().isEmpty();
    Member owner = isOwner ? own : target;
    Member referred = isOwner ? target : own;
    FieldPath reference = isOwner ? association : target.fields.find(mapping.mappedBy());
    if (reference == null
        || owner.tool.declared().columns().apply(reference).mapping() == null
        || !isSelected(owner.tool, reference.name())) {
      return;
    }
    List<FieldPath> foreignKey = idsAt(reference);
    List<FieldPath> ids = new ArrayList<>();
    for (FieldPath part : foreignKey) {
      FieldPath id =
          referred.fields.find(
              new FieldPath(part.steps().subList(reference.steps().size(), part.steps().size()))
                  .property());
      if (id == null
          || owner.fields.faultOf(part) != null
          || referred.fields.faultOf(id) != null
          || !id.last().type().equals(part.last().type())) {
        return;
      }
      ids.add(id);
    }
    if (ids.isEmpty()) {
      return;
    }
    owner.fields.match(foreignKey);
    referred.fields.match(ids);
    List<String> references = RelationChecker.names(foreignKey);
    boolean isKey = RelationChecker.names(ids).equals(RelationChecker.names(referred.tool.key()));
    List<String> identity = isKey ? List.of() : RelationChecker.names(ids);
    own.relations.add(
        new Relation(
            association.name(),
            target.tool.name(),
            isOwner ? references : identity,
            isOwner ? identity : references,
            mapping.isToOne() && !(isOwner && isKey),
            mapping.isToOne() ? Reach.ONE_ROW : Reach.LIST,
            association.last().description(),
            target.tool.row().type()));
  }

  /** Returns the single values of the id of the entity at a path; none if it has no known id. */
  private static List<FieldPath> idsAt(FieldPath reference) {
    Declared entity = LinkFields.objectIn(reference.last().type());
    return entity == null ? List.of() : valuesAt(reference, entity.id());
  }

  private static List<FieldPath> valuesAt(FieldPath holder, List<Property> parts) {
    List<FieldPath> values = new ArrayList<>();
    for (Property part : parts) {
      FieldPath path = holder.then(part);
      Declared object = LinkFields.objectIn(part.type());
      List<FieldPath> inside =
          object == null || path.steps().size() > MAX_STEPS
              ? List.of(path)
              : valuesAt(path, part.isAssociation() ? object.id() : object.properties().get());
      if (inside.isEmpty()) {
        return List.of();
      }
      values.addAll(inside);
    }
    return values;
  }
}
