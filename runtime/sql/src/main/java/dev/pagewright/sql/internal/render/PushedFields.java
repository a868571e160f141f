package dev.pagewright.sql.internal.render;

import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.sql.internal.dialect.Sql;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The fields that equal their columns. */
public interface PushedFields {
  /** Returns the column of the field at a path, or throws if the field is not pushed. */
  StoredField find(String path) throws NotPushedException;

  /** Returns the zone of the instants in columns that have none, or null if it is not known. */
  default @Nullable ZoneId zone() {
    return ZoneOffset.UTC;
  }

  default StoredField of(FieldValue field) {
    if (field.column().hop() != null) {
      throw notJoined();
    }
    if (!field.column().lists().isEmpty()) {
      throw new NotPushedException(field.column().path() + " is in a list");
    }
    return find(field.column().path());
  }

  /** Returns a test over the elements of a list. */
  default Sql exists(Any any, ExpressionSql writer) {
    throw notJoined();
  }

  /** Returns a figure over the rows of a related list. */
  default Operand figure(OverList figure, ExpressionSql writer) {
    throw notJoined();
  }

  private static NotPushedException notJoined() {
    return new NotPushedException("related rows or lists are not joined in the database");
  }
}
