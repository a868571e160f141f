package dev.pagewright.processor.internal.check;

import static java.util.Objects.requireNonNull;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.model.Accessor;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Converted;
import dev.pagewright.processor.internal.model.ValueType.Declared;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the fields of one tool that relations are matched on, whether or not it exposes them. */
final class LinkFields {
  private final Tool tool;
  private final Map<String, ValueType.Field> exposed;
  private final Map<String, FieldPath> matched = new TreeMap<>();

  LinkFields(Tool tool) {
    this.tool = tool;
    this.exposed = tool.row().paths();
  }

  /** Returns the field at a path of wire names or Java names, or null if there is none. */
  @Nullable FieldPath find(String path) {
    return new FieldPaths(tool.declared(), new Findings())
        .resolve(path, "", tool.declared().origin());
  }

  /** Returns why nothing can be matched on a field, to follow "which", or null if it can. */
  @Nullable String faultOf(FieldPath path) {
    if (path.steps().stream().anyMatch(step -> step.accessor() == null)) {
      return "has no getter that generated code can call";
    }
    ValueType type = typeOf(path);
    if (type == null || !type.isSingleValued()) {
      Declared object = objectIn(path.last().type());
      return "is not one plain value"
          + (object == null || object.id().isEmpty()
              ? ""
              : ". Write \"" + path.then(object.id().get(0)).name() + "\"");
    }
    for (int i = 1; i < path.steps().size(); i++) {
      FieldPath holder = new FieldPath(path.steps().subList(0, i));
      if (tool.declared().columns().apply(holder).isLazy()
          && !isKnownToProxy(holder.last(), path.steps().get(i))) {
        return "can't be read without loading "
            + holder.name()
            + " for each row. Match on the getter of its one id, or on a field that maps the foreign key";
      }
    }
    return null;
  }

  /** Hibernate's proxy answers the getter of a sole id, and its own fields are empty. */
  private static boolean isKnownToProxy(Property association, Property step) {
    Declared entity = objectIn(association.type());
    return entity != null
        && entity.id().equals(List.of(step))
        && !step.isAssociation()
        && requireNonNull(step.accessor()).isMethod();
  }

  /** Returns how a field is written, starting from its first step, or null if it can't be. */
  @Nullable ValueType typeOf(FieldPath path) {
    ValueType.Field field = exposed.get(path.name());
    return field != null
        ? field.type()
        : reach(path.steps().get(0).type(), path.steps().subList(1, path.steps().size()));
  }

  private static @Nullable ValueType reach(ValueType type, List<Property> steps) {
    if (steps.isEmpty()) {
      return type.isSingleValued() || type.equals(ValueType.Scalar.BYTES) ? type : null;
    }
    if (type instanceof Converted converted) {
      ValueType result = reach(converted.result(), steps);
      return result == null ? null : new Converted(converted.conversion(), result);
    }
    Declared object = objectIn(type);
    Property next = steps.get(0);
    Accessor accessor = next.accessor();
    if (object == null || accessor == null || !object.all().contains(next)) {
      return null;
    }
    ValueType result = reach(next.type(), steps.subList(1, steps.size()));
    if (result == null) {
      return null;
    }
    ValueType member = new Converted(new Conversion.Member(object.type(), accessor), result);
    return object.isEntity() && !accessor.isMethod()
        ? new Converted(new Conversion.FromProxy(), member)
        : member;
  }

  /** Returns the one object that a value is, as it is or in an {@code Optional}, or else null. */
  static @Nullable Declared objectIn(ValueType type) {
    if (type instanceof Converted converted) {
      return converted.conversion() instanceof Conversion.FromOptional
          ? objectIn(converted.result())
          : null;
    }
    return type instanceof ValueType.Dynamic dynamic
        ? dynamic.supertype()
        : type instanceof Declared object ? object : null;
  }

  /** Takes note that a relation is matched on these. */
  void match(List<FieldPath> paths) {
    paths.forEach(path -> matched.put(path.name(), path));
  }

  /**
   * Returns the fields of the key and those that are matched, in an order that no compiler sways.
   */
  List<FieldPath> all() {
    Map<String, FieldPath> all = new LinkedHashMap<>();
    tool.key().forEach(path -> all.put(path.name(), path));
    all.putAll(matched);
    return List.copyOf(all.values());
  }

  Set<String> ids() {
    return Set.copyOf(matched.keySet());
  }

  /** Returns those of {@link #all} that the tool does not expose, and that can be written. */
  List<ValueType.Field> hidden() {
    List<ValueType.Field> hidden = new ArrayList<>();
    for (FieldPath path : all()) {
      Accessor first = path.steps().get(0).accessor();
      ValueType type = typeOf(path);
      if (!exposed.containsKey(path.name()) && first != null && type != null) {
        hidden.add(new ValueType.Field(path.name(), "", first, type));
      }
    }
    return hidden;
  }
}
