package dev.pagewright.processor.internal.check;

import static java.util.Objects.requireNonNullElse;

import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.check.Cycles.Visit;
import dev.pagewright.processor.internal.diagnostic.ConversionHints;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Accessor;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.Converter;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Identity;
import dev.pagewright.processor.internal.model.JsonNames;
import dev.pagewright.processor.internal.model.Mask;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.Property.Visibility;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Declared;
import dev.pagewright.processor.internal.model.ValueType.Dynamic;
import dev.pagewright.processor.internal.model.ValueType.Exposed;
import dev.pagewright.processor.internal.model.ValueType.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Prunes a row to the fields that one tool exposes, at every depth. What is not in the result can't
 * reach a caller, since no code is generated that reads it.
 */
final class Exposure {
  /** A writer for many more would pass the 64 KB that a Java method may have. */
  private static final int MAX_FIELDS_OF_OBJECT = 1000;

  private static final int MAX_FIELDS = 10_000;

  private final DeclaredTool tool;
  private final String toolName;
  private final Findings findings;
  private final int errorsBefore;
  private final Selection selection;
  private final List<Visit> visits = new ArrayList<>();
  private final Cycles cycles = new Cycles();
  private final Meanings meanings;

  /** What {@code fields} could name of the row's own, to leave out each fault. */
  private final List<String> sound = new ArrayList<>();

  private final OmittedFields omitted = new OmittedFields();
  private int fieldCount;
  private boolean abandoned;
  private boolean usesDeprecated;

  /**
   * Where a value stands.
   *
   * @param whole whether all of it is exposed, rather than only what {@code fields} names inside
   * @param mask what the annotations of its property hide inside it
   * @param entity the other entity that it holds, if "all of it" means just the id of that
   */
  private record Place(
      String path, boolean whole, Mask mask, Origin origin, @Nullable Declared entity) {}

  Exposure(DeclaredTool tool, FieldPaths paths, Findings findings) {
    this.tool = tool;
    this.toolName = tool.attributes().name();
    this.findings = findings;
    this.errorsBefore = findings.errorCount();
    this.selection = new Selection(tool.attributes(), paths);
    this.meanings = new Meanings(tool, paths, findings);
  }

  /** Returns the exposed row, or null after reporting why it is not safe to write. */
  @Nullable Exposed row() {
    Exposed row =
        object(
            tool.row(), new Place("", selection.showsEverything(), Mask.NONE, tool.origin(), null));
    cycles.report(tool.attributes(), sound, findings);
    if (findings.errorCount() == errorsBefore) {
      meanings.requireApplied();
    }
    if (findings.errorCount() == errorsBefore && row.fields().isEmpty()) {
      findings.add(Problem.NO_FIELDS, tool.origin(), toolName, Names.display(row.type()));
    }
    if (findings.errorCount() > errorsBefore) {
      return null;
    }
    omitted.report(tool, findings);
    return row;
  }

  boolean usesDeprecated() {
    return usesDeprecated;
  }

  private Exposed object(Declared object, Place place) {
    boolean free =
        place.entity() == null
            && !selection.opens(place.path())
            && !selection.showsInside(place.path())
            && !selection.hidesInside(place.path());
    Visit visit = new Visit(object.type(), place.path(), place.mask(), place.origin(), free);
    List<Field> fields = new ArrayList<>();
    if (abandoned || cycles.endAt(visit, visits)) {
      return new Exposed(object.type(), fields, List.of());
    }
    if (place.whole() && LibraryValues.includes(object.type()) && !isInLibraryValue()) {
      String subject =
          place.path().isEmpty() ? "Each row of " + toolName : "The field \"" + place.path() + "\"";
      findings.add(
          Problem.LIBRARY_VALUE,
          place.origin(),
          subject,
          object.type(),
          ConversionHints.ofValue(object.type()));
    }
    visits.add(visit);
    Set<String> names = new HashSet<>();
    List<Property> properties = object.all();
    Identity identity = place.mask().identity().or(object.identity());
    Property id = identity.replacesObject() ? idOf(properties, identity, place) : null;
    if (place.mask().isUnclearFor(properties.stream().map(Property::jsonNames).toList())) {
      masked(place, Mask.UNCLEAR);
    }
    for (Property property : properties) {
      Visibility visibility =
          identity.replacesObject() && !property.equals(id)
              ? Visibility.HIDDEN
              : visibilityOf(property, place.mask());
      int errors = findings.errorCount();
      Field field = isOverridden(property, properties) ? null : field(property, visibility, place);
      if (field != null
          && place.path().isEmpty()
          && findings.errorCount() == errors
          && !cycles.areIn(field.name())) {
        sound.addAll(selection.pathsOf(field.name()));
      }
      if (field != null && !names.add(field.name())) {
        findings.add(
            Problem.DUPLICATE_FIELD,
            property.origin().or(place.origin()),
            Names.display(object.type()),
            field.name());
      } else if (field != null) {
        fields.add(field);
      }
    }
    visits.remove(visits.size() - 1);
    if (!place.whole()) {
      fields.sort(Comparator.comparingInt(f -> selection.rank(Names.path(place.path(), f.name()))));
    }
    checkSize(fields.size());
    return new Exposed(
        object.type(), fields, place.path().isEmpty() ? selection.named() : List.of());
  }

  /** One warning says all that there is to say about such a value. */
  private boolean isInLibraryValue() {
    return visits.stream().anyMatch(visit -> LibraryValues.includes(visit.type()));
  }

  /** Returns the property that stands for the object, or null after reporting that none does. */
  private @Nullable Property idOf(List<Property> properties, Identity identity, Place place) {
    for (Property property : properties) {
      JsonNames names = property.jsonNames();
      String id = requireNonNullElse(identity.idProperty(), "");
      if (property.visibility() != Visibility.HIDDEN
          && (names.exact().isEmpty() ? names.mayBe(id) : names.exact().contains(id))) {
        return property;
      }
    }
    masked(place, "a @JsonIdentityReference whose id is not one of its properties");
    return null;
  }

  /**
   * Returns whether {@code fields} means a better property of the same name, if it has the name.
   */
  private static boolean isOverridden(Property property, List<Property> all) {
    return property.visibility() != Visibility.SHOWN
        && all.stream()
            .anyMatch(
                other ->
                    other.name().equals(property.name())
                        && other.visibility().compareTo(property.visibility()) < 0
                        && other.visibility().compareTo(Visibility.LAZY) <= 0);
  }

  private void checkSize(int fields) {
    fieldCount += fields;
    if (!abandoned && (fields > MAX_FIELDS_OF_OBJECT || fieldCount > MAX_FIELDS)) {
      abandoned = true;
      String limit = MAX_FIELDS_OF_OBJECT + " fields in one object or " + MAX_FIELDS + " in all";
      findings.add(Problem.ROW_TOO_LARGE, tool.origin(), toolName, limit);
    }
  }

  private @Nullable Field field(Property property, Visibility visibility, Place parent) {
    String path = Names.path(parent.path(), property.name());
    boolean named = selection.shows(path) || selection.showsInside(path);
    boolean covered =
        parent.whole() && (parent.entity() == null || parent.entity().id().contains(property));
    boolean implied = covered && visibility == Visibility.SHOWN;
    if (selection.hides(path)) {
      return null;
    }
    if (!named && !implied) {
      if (covered && visibility != Visibility.HIDDEN && !isInLibraryValue()) {
        omitted.add(path, visibility, pathsThatShow(property, path));
      }
      return null;
    }
    if (visibility == Visibility.HIDDEN) {
      if (named) {
        findings.add(Problem.FIELD_HIDDEN_BY_APPLICATION, tool.origin().attribute("fields"), path);
      }
      return null;
    }
    Origin origin = property.origin().or(parent.origin());
    Accessor accessor = property.accessor();
    Association association = associationAt(property, path);
    Declared entity = association == null ? null : association.entity();
    if (entity != null && !selection.showsInside(path) && idsAt(entity, property, path).isEmpty()) {
      if (named) {
        findings.add(Problem.ENTITY_WITHOUT_ID, tool.origin().attribute("fields"), path);
      } else {
        omitted.add(path, Visibility.WITHOUT_ID, List.of());
      }
    } else if (accessor == null) {
      unwritable(
          path,
          origin,
          visibility == Visibility.VALUE_CLASS
              ? "it holds a Kotlin value class, whose getter Java can't call without @get:JvmName"
              : "it has no getter that generated code can call without a checked exception");
    } else if (property.name().contains(".")) {
      findings.add(Problem.INVALID_FIELD_NAME, origin, property.name(), path, toolName);
    } else if (!named && Secrets.looksSecret(property)) {
      findings.add(Problem.SECRET_FIELD, origin, path, toolName, path);
    } else if (!named && !property.doubt().isEmpty()) {
      findings.add(Problem.UNKNOWN_MASKING, origin, path, property.doubt(), toolName, path);
    } else if (association != null && entity == null) {
      findings.add(Problem.ENTITY_WRITTEN_WHOLE, origin, path, toolName, path);
    } else if (!named && !property.coarsePattern().isEmpty()) {
      findings.add(Problem.COARSE_DATE, origin, path, property.coarsePattern(), toolName);
    } else {
      usesDeprecated |= property.deprecated();
      if (entity != null && !selection.showsInside(path) && (named || !property.isAssociation())) {
        omitted.addAllButId(path, idsAt(entity, property, path));
      }
      Place place =
          new Place(path, implied || selection.shows(path), property.mask(), origin, entity);
      return meanings.appliedTo(
          path,
          new Field(
              property.name(), property.description(), accessor, value(property.type(), place)));
    }
    return null;
  }

  /** Returns the other entities at a path, unless {@code fields} shows all of them. */
  private @Nullable Association associationAt(Property property, String path) {
    boolean isTheRow =
        Accessor.SELF.equals(property.accessor()) && property.visibility() == Visibility.SHOWN;
    return isTheRow || selection.opens(path) ? null : Association.of(property);
  }

  /** Returns the paths of the entity's id, without what is hidden of it. */
  private List<String> idsAt(Declared entity, Property holder, String path) {
    return entity.id().stream()
        .filter(id -> visibilityOf(id, holder.mask()) == Visibility.SHOWN)
        .map(id -> Names.path(path, id.name()))
        .filter(id -> !selection.hides(id))
        .toList();
  }

  /** Naming a field lifts the checks on it, so no fix that is pasted may name one in doubt. */
  private List<String> pathsThatShow(Property property, String path) {
    if (property.accessor() == null || isInDoubt(property)) {
      return List.of();
    }
    Association association = associationAt(property, path);
    if (association == null) {
      return List.of(path);
    }
    Declared entity = association.entity();
    return entity == null || entity.id().stream().anyMatch(Exposure::isInDoubt)
        ? List.of()
        : idsAt(entity, property, path);
  }

  private static boolean isInDoubt(Property property) {
    return Secrets.looksSecret(property) || !property.doubt().isEmpty();
  }

  private static Visibility visibilityOf(Property property, Mask mask) {
    return property.visibility().and(mask.visibilityOf(property.jsonNames()));
  }

  private boolean hasGetters(Declared object, Place place) {
    return object.all().stream()
        .filter(property -> property.accessor() != null)
        .anyMatch(
            property ->
                property.visibility() != Visibility.NO_GETTER
                    || selection.showsInside(place.path()));
  }

  private ValueType value(ValueType type, Place place) {
    Converter converter = type.converter();
    if (converter != null && place.mask().hidesData()) {
      masked(
          place,
          "its property's annotations, while " + converter.display() + " is given all of it");
    }
    if (type instanceof ValueType.Converted converted) {
      return new ValueType.Converted(converted.conversion(), value(converted.result(), place));
    }
    if (type instanceof ValueType.ArrayOf array) {
      return new ValueType.ArrayOf(value(array.item(), place));
    }
    if (type instanceof Dynamic && place.entity() != null) {
      return value(place.entity(), place);
    }
    if (type instanceof Declared object) {
      if (!hasGetters(object, place)) {
        unwritable(
            place.path(),
            place.origin(),
            Names.display(object.type()) + " has no getters",
            object.type());
      }
      Exposed exposed = object(object, place);
      if (place.mask().identity().or(object.identity()).replacesObject()
          && exposed.fields().size() == 1) {
        Field id = exposed.fields().get(0);
        return new ValueType.Converted(
            new Conversion.Member(object.type(), id.accessor()), id.type());
      }
      return exposed;
    }
    if (place.mask().identity().replacesObject() && type instanceof Dynamic) {
      masked(place, "@JsonIdentityReference, on a value without fixed fields");
    }
    if (place.mask().hasLists() && (type instanceof ValueType.MapOf || type instanceof Dynamic)) {
      masked(place, "a list of properties to ignore or include, on a value without fixed fields");
    }
    if (type instanceof ValueType.MapOf map) {
      ValueType whole = new ValueType.MapOf(value(map.value(), place));
      List<String> keys = selection.hiddenKeysOf(place.path());
      return keys.isEmpty()
          ? whole
          : new ValueType.Converted(new Conversion.WithoutKeys(keys), whole);
    }
    if (type instanceof Dynamic) {
      if (!place.whole() || selection.hidesInside(place.path())) {
        String attribute = place.whole() ? "hiddenFields" : "fields";
        findings.add(
            Problem.UNPRUNABLE_FIELD, tool.origin().attribute(attribute), place.path(), attribute);
      } else {
        audit(type, place.path(), place.mask(), place, new HashSet<>());
      }
      return Dynamic.OPAQUE;
    }
    if (type instanceof ValueType.Unwritable unwritable) {
      unwritable(place.path(), place.origin(), unwritable.reason(), unwritable.convertible());
    }
    checkKnown(type, place);
    return type;
  }

  /**
   * Looks through a value that Jackson 3 writes whole. Jackson honours its own annotations there,
   * but knows nothing of secrets, associations, views or Jackson 2's serializers.
   */
  private void audit(ValueType type, String path, Mask mask, Place whole, Set<Object> seen) {
    Converter converter = type.converter();
    if (converter != null) {
      unwritable(
          whole.path(),
          whole.origin(),
          "Jackson writes it whole, and would not call " + converter.display());
      return;
    }
    if (!(type instanceof ValueType.Masked masked) || masked.byJackson() == null) {
      checkKnown(type, whole);
    }
    if (!(type instanceof Declared object)) {
      for (ValueType part : type.parts()) {
        if (!(part instanceof Dynamic) || seen.add(List.of(part, mask))) {
          audit(part, path, mask, whole, seen);
        }
      }
      return;
    }
    if (path.chars().filter(c -> c == '.').count() > Cycles.MAX_DEPTH
        || !seen.add(List.of(object.type(), mask))) {
      return;
    }
    for (Property property : object.properties().get()) {
      String inner = Names.path(path, property.name());
      boolean named = selection.shows(inner) || selection.showsInside(inner);
      Visibility visibility = visibilityOf(property, mask);
      if (visibility.compareTo(Visibility.LAZY) > 0) {
        continue;
      }
      if (!named && Secrets.looksSecret(property)) {
        findings.add(
            Problem.SECRET_FIELD,
            property.origin().or(whole.origin()),
            inner,
            toolName,
            whole.path());
      } else if (!named && !property.doubt().isEmpty()) {
        Origin origin = property.origin().or(whole.origin());
        findings.add(
            Problem.UNKNOWN_MASKING, origin, inner, property.doubt(), toolName, whole.path());
      } else if (!named && visibility == Visibility.NOT_CHOSEN) {
        unwritable(
            whole.path(),
            whole.origin(),
            "Jackson would write " + inner + ", which is " + visibility.reason());
      } else if (!named && visibility == Visibility.LAZY) {
        unwritable(
            whole.path(),
            whole.origin(),
            "Jackson would load the lazy association " + inner + ", which fields does not name");
      } else if (associationAt(property, inner) != null) {
        findings.add(Problem.ENTITY_WRITTEN_WHOLE, whole.origin(), inner, toolName, whole.path());
      } else {
        audit(property.type(), inner, property.mask(), whole, seen);
      }
    }
  }

  private void checkKnown(ValueType type, Place place) {
    if (type instanceof ValueType.Masked masked) {
      masked(place, masked.annotation(), masked.convertible());
    } else if (type instanceof ValueType.Unresolved missing) {
      findings.add(Problem.UNRESOLVED_TYPE, place.origin(), toolName, missing.name());
    }
  }

  private void masked(Place place, String how) {
    masked(place, how, null);
  }

  private void masked(Place place, String how, @Nullable TypeName convertible) {
    String path = place.path();
    findings.add(
        Problem.UNSUPPORTED_MASKING, place.origin(), path, how, path, toolName, hint(convertible));
  }

  private void unwritable(String path, Origin origin, String reason) {
    unwritable(path, origin, reason, null);
  }

  private void unwritable(
      String path, Origin origin, String reason, @Nullable TypeName convertible) {
    findings.add(
        Problem.UNSUPPORTED_FIELD, origin, path, reason, path, toolName, hint(convertible));
  }

  private static String hint(@Nullable TypeName convertible) {
    return convertible == null ? "" : " Or " + ConversionHints.ofValue(convertible);
  }
}
