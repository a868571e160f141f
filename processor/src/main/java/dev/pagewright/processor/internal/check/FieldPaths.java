package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.diagnostic.ConversionHints;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.diagnostic.Suggestion;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the dotted paths in a tool's attributes. A step is a wire name or a Java name. */
final class FieldPaths {
  private final DeclaredTool tool;
  private final Findings findings;

  FieldPaths(DeclaredTool tool, Findings findings) {
    this.tool = tool;
    this.findings = findings;
  }

  /** Returns the paths that exist, after reporting those that do not. */
  List<FieldPath> resolveAll(List<String> paths, String attribute) {
    List<FieldPath> resolved = new ArrayList<>();
    for (String path : paths) {
      Stream.ofNullable(resolve(path, attribute, tool.origin().attribute(attribute)))
          .forEach(resolved::add);
    }
    return resolved;
  }

  /** Returns the map that the path's last step is a key of, or null if it is none. */
  @Nullable FieldPath mapHolding(String path) {
    int dot = path.lastIndexOf('.');
    if (dot < 0 && !tool.hasMapRows()) {
      return null;
    }
    FieldPath map =
        new FieldPaths(tool, new Findings())
            .resolve(dot < 0 ? "value" : path.substring(0, dot), "", tool.origin());
    if (map == null || !holdsMap(map.last().type())) {
      return null;
    }
    // In a map of objects, the step names a field of those.
    List<Property> inside = new ArrayList<>();
    return collect(map.last().type(), inside, new HashSet<>()) == null && inside.isEmpty()
        ? map
        : null;
  }

  /**
   * Returns the whole path, if it ends inside a value whose keys only the run can tell, or null.
   */
  @Nullable String keyAt(String path) {
    FieldPaths quiet = new FieldPaths(tool, new Findings());
    if (quiet.resolve(path, "", tool.origin()) != null) {
      return null;
    }
    for (int dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1)) {
      FieldPath holder = quiet.resolve(path.substring(0, dot), "", tool.origin());
      if (holder != null) {
        List<Property> inside = new ArrayList<>();
        collect(holder.last().type(), inside, new HashSet<>());
        return inside.isEmpty() && hasKeys(holder.last().type())
            ? holder.name() + path.substring(dot)
            : null;
      }
    }
    return tool.hasMapRows() ? keyAt("value." + path) : null;
  }

  private static boolean hasKeys(ValueType type) {
    return type.written() instanceof ValueType.ArrayOf array
        ? hasKeys(array.item())
        : type.written() instanceof ValueType.MapOf || type.written() instanceof ValueType.Dynamic;
  }

  private static boolean holdsMap(ValueType type) {
    return type.written() instanceof ValueType.ArrayOf array
        ? holdsMap(array.item())
        : type.written() instanceof ValueType.MapOf;
  }

  /** Returns the path, exposed or not, or null after reporting that it does not exist. */
  @Nullable FieldPath resolve(String path, String attribute, Origin origin) {
    FieldPath resolved = new FieldPath(List.of());
    ValueType type = tool.row();
    String rest = path;
    while (true) {
      List<Property> properties = new ArrayList<>();
      String unresolved = collect(type, properties, new HashSet<>());
      // A hidden field may have a dot in its own name.
      int dot = find(properties, rest) == null ? rest.indexOf('.') : -1;
      String step = dot < 0 ? rest : rest.substring(0, dot);
      Property property = find(properties, step);
      if (property == null && unresolved != null) {
        findings.add(Problem.UNRESOLVED_TYPE, origin, attribute, unresolved);
        return null;
      }
      if (property == null) {
        String owner =
            resolved.steps().isEmpty() ? Names.display(tool.row().type()) : resolved.name();
        List<String> names =
            properties.stream()
                .filter(p -> p.visibility() != Property.Visibility.HIDDEN)
                .map(Property::name)
                .toList();
        findings.add(
            Problem.UNKNOWN_FIELD,
            origin,
            attribute,
            path,
            owner,
            step,
            tool.hasMapRows()
                ? " To give the rows fields, " + ConversionHints.ofMapRow(tool.row().type())
                : Suggestion.among(names, step));
        return null;
      }
      resolved = resolved.then(property);
      if (dot < 0) {
        return resolved;
      }
      type = property.type();
      rest = rest.substring(dot + 1);
    }
  }

  private static @Nullable Property find(List<Property> properties, String name) {
    Property byJavaName = null;
    for (Property property : properties) {
      if (property.name().equals(name)) {
        return property;
      }
      if (property.javaName().equals(name)) {
        byJavaName = property;
      }
    }
    return byJavaName;
  }

  /** Adds the properties one step inside a value, and returns a type it had to skip, if any. */
  private static @Nullable String collect(
      ValueType type, List<Property> properties, Set<ValueType> seen) {
    if (type instanceof ValueType.Declared object) {
      properties.addAll(object.all());
    }
    String unresolved = type instanceof ValueType.Unresolved missing ? missing.name() : null;
    for (ValueType inner : type.parts()) {
      String skipped = seen.add(inner) ? collect(inner, properties, seen) : null;
      unresolved = unresolved == null ? skipped : unresolved;
    }
    return unresolved;
  }
}
