package dev.pagewright.sql.internal.render;

import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.store.NotPushedException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The fields that the user says equal their columns. */
public interface PushedFields {
  /** Returns the column of the field at a path, or throws if the field is not pushed. */
  StoredField find(String path) throws NotPushedException;

  /** Returns the zone of the instants in columns that have none, or null if it is not known. */
  default @Nullable ZoneId zone() {
    return ZoneOffset.UTC;
  }

  default StoredField of(FieldValue field) {
    return find(field.column().path());
  }
}
