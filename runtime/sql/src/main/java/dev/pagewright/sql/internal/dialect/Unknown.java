package dev.pagewright.sql.internal.dialect;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.zone.ZoneOffsetTransition;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** It gets the columns of the user's query, in the order of its key, and nothing else. */
class Unknown extends Dialect {
  private static final int LAST_YEAR = 9999;

  /** Their drivers give a {@code datetimeoffset} or a zoned timestamp as it is stored. */
  private static final Map<String, Set<Integer>> ZONED_TYPES =
      Map.of("Microsoft SQL Server", Set.of(-155), "Oracle", Set.of(-101, -102));

  /** One code stands for several types, which only the class of a value tells apart. */
  private static final Set<Integer> VAGUE_TYPES =
      Set.of(
          Types.BIT,
          Types.TINYINT,
          Types.SMALLINT,
          Types.INTEGER,
          Types.BIGINT,
          Types.FLOAT,
          Types.OTHER);

  private static final Set<Class<?>> PLAIN =
      Set.of(
          Boolean.class,
          Long.class,
          BigDecimal.class,
          Float.class,
          Double.class,
          String.class,
          UUID.class);

  /** Empty if the database has none. */
  private final String quote;

  private final String product;
  private final Set<Integer> zonedTypes;

  Unknown(DatabaseMetaData database) throws SQLException {
    quote = database.getIdentifierQuoteString().strip();
    product = database.getDatabaseProductName();
    zonedTypes = ZONED_TYPES.getOrDefault(product, Set.of());
  }

  @Override
  public int snapshotLevel() {
    return product.equals("Oracle")
        ? Connection.TRANSACTION_SERIALIZABLE
        : Connection.TRANSACTION_NONE;
  }

  @Override
  public String quote(String name) {
    return quote + name.replace(quote, quote + quote) + quote;
  }

  @Override
  public boolean isKnown() {
    return false;
  }

  @Override
  public int maxDigits() {
    return 0;
  }

  @Override
  public @Nullable Object read(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    if (zonedTypes.contains(column.type())) {
      return readTime(row, column.index(), OffsetDateTime.class);
    }
    if (VAGUE_TYPES.contains(column.type())) {
      Object value = row.getObject(column.index());
      if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
        return ((Number) value).longValue();
      } else if (value instanceof BigInteger whole) {
        return new BigDecimal(whole);
      }
      return value == null || PLAIN.contains(value.getClass())
          ? value
          : readRare(row, column, wanted);
    }
    Object value = super.read(row, column, wanted);
    if (value instanceof OffsetDateTime time && mayHaveLostItsOffset(time)) {
      throw new UnreadableException(
          "has a time that the JVM's clocks repeat, which its driver may read an hour wrong",
          "run the JVM in UTC, or select the column as text with its offset");
    }
    return value instanceof Temporal time ? finite(time) : value;
  }

  /** Asked for a {@code LocalDate}, a driver may take its own through the Julian calendar. */
  @Override
  <T> @Nullable T readTime(ResultSet row, int index, Class<T> type) throws SQLException {
    return type == LocalDate.class && row.getObject(index) instanceof LocalDate day
        ? type.cast(day)
        : super.readTime(row, index, type);
  }

  /** A driver that goes through the JVM's local time gives one offset to both. */
  private static boolean mayHaveLostItsOffset(OffsetDateTime time) {
    ZoneOffsetTransition change =
        ZoneId.systemDefault().getRules().getTransition(time.toLocalDateTime());
    return change != null && change.isValidOffset(time.getOffset());
  }

  /** Drivers read an infinite time as a distant one. */
  static Temporal finite(Temporal time) {
    if (time.isSupported(ChronoField.YEAR) && Math.abs(time.get(ChronoField.YEAR)) > LAST_YEAR) {
      throw infinite();
    }
    return time;
  }

  static UnreadableException infinite() {
    return new UnreadableException(
        "has an infinite time, or one that is too distant to tell from that",
        "select such a time as null, or the column as text");
  }
}
