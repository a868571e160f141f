package dev.pagewright.spring.internal.jpa;

import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.store.NotPushedException;
import jakarta.persistence.metamodel.EntityType;
import java.util.Map;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;

/** The attributes that may be pushed, by the names of their fields. */
public record PushedAttributes(Map<String, Entry> byField, RowType<?> rows) {
  /**
   * One attribute.
   *
   * @param accessor how its field is read, or null if the developer has promised that it is
   *     unchanged
   */
  public record Entry(String attribute, @Nullable String accessor) {}

  /** Returns the attribute of a field, or throws if an entity could show another value than it. */
  String attributeOf(String field, Class<?> entity, Session session) {
    Entry entry = byField.get(field);
    if (entry == null) {
      throw new NotPushedException(field + " has a mask or a conversion");
    }
    // What is in a list has no column of the row.
    String shown = rows.columns().has(field) ? field : field.split("\\.", 2)[0];
    for (EntityType<?> type : session.getMetamodel().getEntities()) {
      Class<?> actual = type.getJavaType();
      if (!entity.isAssignableFrom(actual)) {
        continue;
      }
      if (rows.columns().has(shown) && !rows.isShownBy(actual, shown)) {
        throw new NotPushedException(actual.getSimpleName() + " hides or masks " + field);
      }
      String code =
          entry.accessor() == null
              ? null
              : LoadingCode.between(type, entry.attribute(), entry.accessor(), session);
      if (code != null) {
        throw new NotPushedException(
            field + " is not named in pushDown, and " + code + " may change it");
      }
    }
    return entry.attribute();
  }
}
