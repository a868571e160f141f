package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Converted;
import dev.pagewright.processor.internal.model.ValueType.Declared;
import dev.pagewright.processor.internal.model.ValueType.Dynamic;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The other entities that a property holds. Who may read a row need not be one who may read them,
 * so a tool shows at most their ids unless {@code fields} names more.
 *
 * @param entity null if only Jackson can write them, which it does whole
 */
record Association(@Nullable Declared entity) {
  /** Returns null if it holds none, or if the application itself says what stands for them. */
  static @Nullable Association of(Property property) {
    Association found = in(property.type(), property.isAssociation(), new HashSet<>());
    Declared entity = found == null ? null : found.entity();
    return entity != null && property.mask().identity().or(entity.identity()).replacesObject()
        ? null
        : found;
  }

  private static @Nullable Association in(ValueType type, boolean marked, Set<ValueType> seen) {
    if (type instanceof Declared object) {
      return marked || object.isEntity() ? new Association(object) : null;
    }
    if (type instanceof Converted converted) {
      Conversion conversion = converted.conversion();
      boolean replaces =
          conversion instanceof Conversion.Call || conversion instanceof Conversion.Member;
      return conversion instanceof Conversion.Serialized
          ? null
          : in(converted.result(), marked && !replaces, seen);
    }
    Declared supertype = type instanceof Dynamic dynamic ? dynamic.supertype() : null;
    if (supertype != null && (marked || supertype.isEntity())) {
      return new Association(supertype);
    }
    for (ValueType part : type.parts()) {
      Association found = seen.add(part) ? in(part, marked, seen) : null;
      if (found != null) {
        return type instanceof Dynamic ? new Association(null) : found;
      }
    }
    return marked && type instanceof Dynamic ? new Association(null) : null;
  }
}
