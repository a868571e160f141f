package dev.pagewright.sql.internal.dialect;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Trino. */
final class Trino extends Dialect {
  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSSSSS", Locale.ROOT);

  @Override
  public Storage storageOf(SqlColumn column) {
    return switch (column.typeName()) {
      case "boolean" -> Storage.BOOLEAN;
      case "uuid" -> Storage.TEXT;
      // Its NaN is neither less nor greater than a number.
      case "double" -> Storage.OTHER;
      default -> isTooFine(column) ? Storage.OTHER : super.storageOf(column);
    };
  }

  /** Its functions can't write, and a result that is left early would abort the transaction. */
  @Override
  public boolean readsInTransaction() {
    return false;
  }

  @Override
  public int maxDigits() {
    return 38;
  }

  /** Its driver writes them into the statement, whose length has a limit. */
  @Override
  public int maxValues() {
    return 1000;
  }

  @Override
  public boolean sumsIntegers() {
    return false;
  }

  @Override
  public Sql seconds(Sql timestamp, Storage storage) {
    return Sql.of(
        storage == Storage.INSTANT ? "to_unixtime({})" : "to_unixtime(with_timezone({}, 'UTC'))",
        timestamp);
  }

  @Override
  public Sql window(long offset, long limit) {
    return Sql.of(" OFFSET {} LIMIT {}", Sql.value(offset), Sql.value(limit));
  }

  /** Its driver takes timestamps only as text. */
  @Override
  public void bind(PreparedStatement statement, int index, Object value) throws SQLException {
    if (value instanceof OffsetDateTime time) {
      String utc = TIMESTAMP.format(time.withOffsetSameInstant(ZoneOffset.UTC)) + " UTC";
      statement.setObject(index, utc, Types.TIMESTAMP_WITH_TIMEZONE);
    } else if (value instanceof LocalDateTime time) {
      statement.setObject(index, TIMESTAMP.format(time), Types.TIMESTAMP);
    } else {
      super.bind(statement, index, value);
    }
  }

  /** Java has no times finer than a nanosecond. */
  @Override
  public @Nullable Object read(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    return isTooFine(column) ? readRare(row, column, wanted) : super.read(row, column, wanted);
  }

  /** An instant is sent as the time in its region, where an hour may come twice. */
  @Override
  public @Nullable Sql twinOf(SqlColumn column, Sql name) {
    return storageOf(column) == Storage.INSTANT ? Sql.of("at_timezone({}, 'UTC')", name) : null;
  }

  @Override
  @Nullable Object readTwin(ResultSet row, SqlColumn column, SqlColumn twin, Class<?> wanted)
      throws SQLException {
    OffsetDateTime utc = readTime(row, twin.index(), OffsetDateTime.class);
    return utc == null
        ? null
        : utc.atZoneSameInstant(row.getObject(column.index(), ZonedDateTime.class).getZone())
            .toOffsetDateTime();
  }

  private static boolean isTooFine(SqlColumn column) {
    return column.typeName().startsWith("time")
        && column.typeName().contains("(1")
        && !column.typeName().contains("(1)");
  }

  /** Its driver's timestamps go through the JVM's zone, and their text does not. */
  @Override
  <T> @Nullable T readTime(ResultSet row, int index, Class<T> type) throws SQLException {
    String text = row.getString(index);
    if (text == null) {
      return null;
    }
    String[] parts = text.split(" ", 3);
    if (parts.length == 1) {
      return type.cast(type == LocalDate.class ? LocalDate.parse(text) : LocalTime.parse(text));
    }
    if (parts.length == 3) {
      ZonedDateTime time = row.getObject(index, ZonedDateTime.class);
      if (time.getZone().getRules().getTransition(time.toLocalDateTime()) != null) {
        throw StoredZone.noSingleInstant(time.getZone());
      }
      return type.cast(time.toOffsetDateTime());
    }
    return type.cast(LocalDate.parse(parts[0]).atTime(LocalTime.parse(parts[1])));
  }

  @Override
  public boolean hasCorrelatedSubqueries() {
    return false;
  }
}
