package dev.pagewright.sql.internal.render;

import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.sql.internal.dialect.ColumnTest;
import dev.pagewright.sql.internal.dialect.Conversion;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.SqlColumn;
import dev.pagewright.sql.internal.dialect.Storage;
import dev.pagewright.sql.internal.dialect.StoredZone;
import java.sql.Types;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A field that equals its column.
 *
 * @param name what stands for the column in a statement
 * @param type the field's in Java
 */
public record StoredField(SqlColumn column, Sql name, Class<?> type) {
  /** What a decimal without a stated size is taken to have, on both sides of its point. */
  private static final int UNSIZED_DIGITS = 100;

  private static final int UUID_CHARS = 36;

  /** Returns the field's value, if its column's type holds that exactly. */
  Operand operand(FieldValue field, Dialect dialect, @Nullable ZoneId zone) {
    Sql ofBytes = type == UUID.class ? dialect.uuidIn(column, name) : null;
    if (ofBytes != null) {
      return new Operand(
          dialect.exactText(Sql.of("LOWER({})", ofBytes)),
          Storage.TEXT,
          UUID_CHARS,
          0,
          String.class);
    }
    Storage storage = dialect.storageOf(column);
    if (!holds(storage, field.type())) {
      throw new NotPushedException(
          field.column().path()
              + " is "
              + field.type().noun()
              + ", which is not exact in a column of "
              + column.typeName());
    }
    if (zone == null && needsZone(field, dialect)) {
      throw new NotPushedException(field.column().path() + " is stored in no known zone");
    }
    Sql sql =
        hasAnyCase()
            ? dialect.exactText(Sql.of("LOWER({})", name))
            : isPaddedName()
                ? dialect.exactText(Sql.of("RTRIM({})", dialect.exactText(name)))
                : dialect.valueOf(column, name);
    int size = column.precision();
    return switch (storage) {
      case INTEGER -> Operand.number(sql, storage, column.type() == Types.BIGINT ? 20 : 10, 0);
      case DECIMAL ->
          size == 0
              ? Operand.number(sql, storage, UNSIZED_DIGITS, UNSIZED_DIGITS)
              : Operand.number(sql, storage, size - column.scale(), Math.max(0, column.scale()));
      case TEXT -> new Operand(sql, storage, size > 0 ? size : Integer.MAX_VALUE, 0, String.class);
      default -> new Operand(sql, storage, 0, 0, Conversion.boxed(type));
    };
  }

  /** Returns an exact test of the field against constants, in a form that its index serves. */
  Sql indexed(Comparison.Operator operator, List<Object> values, Sql exact, Dialect dialect) {
    return dialect.indexed(new ColumnTest(column, name, type, operator, values, exact));
  }

  /** Returns the conditions of the column's {@link Strays}. */
  public List<Sql> strayTests(FieldValue field, Dialect dialect, @Nullable ZoneId zone) {
    List<Sql> tests = new ArrayList<>();
    Sql ofDialect = dialect.isStray(column, name);
    if (ofDialect != null) {
      tests.add(ofDialect);
    }
    if (field.type() == FieldType.INTEGER
        && dialect.storageOf(column) == Storage.DECIMAL
        && (column.scale() > 0 || column.precision() == 0)) {
      tests.add(Sql.of("{} <> FLOOR({})", name, name));
    }
    if (zone != null && needsZone(field, dialect)) {
      List<StoredZone.Span> spans =
          StoredZone.changes(zone).stream().map(StoredZone.Span::of).toList();
      if (!spans.isEmpty()) {
        tests.add(StoredZone.isWithin(name, spans));
      }
    }
    return tests;
  }

  private boolean needsZone(FieldValue field, Dialect dialect) {
    return field.type() == FieldType.INSTANT
        && dialect.storageOf(column) == Storage.LOCAL_TIMESTAMP;
  }

  /** An enum's name is read without its padding. */
  private boolean isPaddedName() {
    return type.isEnum() && column.type() == Types.CHAR;
  }

  /** Returns whether the column may spell one value in capitals or without. */
  private boolean hasAnyCase() {
    return type == UUID.class && !column.typeName().equals("uuid");
  }

  private boolean holds(Storage storage, FieldType cells) {
    return switch (cells) {
      case BOOLEAN -> storage == Storage.BOOLEAN;
      case INTEGER, DECIMAL -> storage.isNumber();
      case FLOATING -> storage == Storage.DOUBLE && Conversion.boxed(type) == Double.class;
      case TEXT -> storage == Storage.TEXT;
      // A shorter column has some other spelling.
      case UUID ->
          storage == Storage.TEXT
              && (!hasAnyCase() || column.precision() == 0 || column.precision() >= UUID_CHARS);
      case DATE -> storage == Storage.DATE;
      case DATE_TIME -> storage == Storage.LOCAL_TIMESTAMP;
      case INSTANT -> storage == Storage.INSTANT || storage == Storage.LOCAL_TIMESTAMP;
      default -> false;
    };
  }
}
