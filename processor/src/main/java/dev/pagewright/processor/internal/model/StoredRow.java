package dev.pagewright.processor.internal.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row as a database holds it, for a source that computes there.
 *
 * @param fields the exposed fields that have neither a mask nor a conversion
 * @param nested likewise, but within an object or a list; only JPA has those in columns
 * @param key the Java names of the unique key
 * @param components those of a record; none for any other row
 * @param named the fields that the attribute {@code pushDown} names
 * @param shortcut writes the source that may stand in for a framework's method; null for none
 */
public record StoredRow(
    List<Field> fields,
    List<FieldPath> nested,
    List<String> key,
    List<Component> components,
    Set<String> named,
    Container.@Nullable Reader shortcut) {
  /** A field, under its name on the wire. */
  public record Field(
      String name, String javaName, Accessor accessor, TypeName type, boolean isEnum) {}

  /** A component of a record; {@code isEnum} since its type's name does not tell. */
  public record Component(String javaName, TypeName type, boolean isEnum) {}
}
