package dev.pagewright.sql.internal.render;

import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.Storage;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A value in SQL, and what is known of its size.
 *
 * @param wholeDigits of a number; for a text, the most characters
 * @param readAs the class that gives the cell that a scan would have
 */
public record Operand(Sql sql, Storage storage, int wholeDigits, int scale, Class<?> readAs) {
  static Operand truth(Sql condition) {
    return new Operand(Sql.of("({})", condition), Storage.BOOLEAN, 0, 0, Boolean.class);
  }

  static Operand number(Sql sql, Storage storage, int wholeDigits, int scale) {
    return new Operand(sql, storage, wholeDigits, scale, BigDecimal.class);
  }

  /** Returns the zone in which to read it, given that of the times in columns that have none. */
  public @Nullable ZoneId zoneOr(@Nullable ZoneId stored) {
    return storage == Storage.INSTANT ? ZoneOffset.UTC : stored;
  }

  public Operand as(Sql other) {
    return new Operand(other, storage, wholeDigits, scale, readAs);
  }
}
