package dev.pagewright.sql.internal.dialect;

import dev.pagewright.engine.internal.call.Footprint;
import dev.pagewright.runtime.ToolException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the columns of the row that a result stands on as Java values, without losing a digit. */
public final class ResultRow {
  /** Follows the label of a column whose instants are selected once more, beside it. */
  public static final String INSTANT_SUFFIX = "$instant";

  private static final int CELL_BYTES = 48;

  private final Footprint footprint = new Footprint();
  private final ResultSet results;
  private final Dialect dialect;
  private final Map<String, SqlColumn> columns;
  private final List<SqlColumn> inOrder;

  public ResultRow(ResultSet results, Dialect dialect) throws SQLException {
    this.results = results;
    this.dialect = dialect;
    this.columns = SqlColumn.of(results.getMetaData());
    this.inOrder = List.copyOf(columns.values());
  }

  public ResultSet results() {
    return results;
  }

  public Map<String, SqlColumn> columns() {
    return columns;
  }

  /**
   * Returns the bytes of this row, with the columns that a mapper leaves unread if the driver
   * tells.
   *
   * @param made what was made of it
   */
  public long bytes(Object made) throws SQLException {
    if (!dialect.showsRawBytes()) {
      return footprint.of(made);
    }
    long bytes = 0;
    for (SqlColumn column : inOrder) {
      byte[] value = column.mostBytes() > CELL_BYTES ? results.getBytes(column.index()) : null;
      bytes += CELL_BYTES + (value == null ? 0 : value.length);
    }
    return bytes;
  }

  /** Returns a column by its name in lower case. */
  @SuppressWarnings("unchecked") // The value is of the class, or of its wrapper.
  public <T> @Nullable T get(String name, Class<T> type) throws SQLException {
    SqlColumn column = columns.get(name);
    if (column == null) {
      throw new ToolException(
          "The tool's query has no column "
              + name
              + ", which its rows need. Its developer must add one.");
    }
    Object value = read(column, type);
    if (value == null && type.isPrimitive()) {
      throw new ToolException(
          "The column "
              + name
              + " has a null, which the row's "
              + type
              + " can't hold. The tool's developer should use the wrapper class.");
    }
    return (T) value;
  }

  /** Returns a column by its place, from 0. */
  public @Nullable Object get(int place, Class<?> type) throws SQLException {
    return read(inOrder.get(place), type);
  }

  private @Nullable Object read(SqlColumn column, Class<?> type) throws SQLException {
    int index = column.index();
    if (type == String.class) {
      return results.getString(index);
    } else if (type == BigDecimal.class) {
      return results.getBigDecimal(index);
    } else if (type == long.class || type == Long.class) {
      return orNull(whole(column));
    } else if (type == int.class || type == Integer.class) {
      return orNull(Math.toIntExact(whole(column)));
    } else if (type == LocalDate.class || type == LocalDateTime.class || type == LocalTime.class) {
      return dialect.readTime(results, index, type);
    } else if (type == Instant.class || type == OffsetDateTime.class) {
      OffsetDateTime time = instant(column);
      return time == null || type == OffsetDateTime.class ? time : time.toInstant();
    } else if (type.isEnum() || type == UUID.class) {
      String text = results.getString(index);
      return text == null
          ? null
          : type.isEnum() ? constant(type, text, column) : UUID.fromString(text);
    }
    return readRare(column, type);
  }

  private @Nullable Object readRare(SqlColumn column, Class<?> type) throws SQLException {
    int index = column.index();
    if (type == boolean.class || type == Boolean.class) {
      return orNull(results.getBoolean(index));
    } else if (type == double.class || type == Double.class) {
      return orNull(results.getDouble(index));
    } else if (type == float.class || type == Float.class) {
      return orNull(results.getFloat(index));
    } else if (type == short.class || type == Short.class) {
      return orNull(BigDecimal.valueOf(whole(column)).shortValueExact());
    } else if (type == BigInteger.class) {
      BigDecimal number = results.getBigDecimal(index);
      return number == null ? null : number.toBigIntegerExact();
    }
    return type == byte[].class ? results.getBytes(index) : results.getObject(index, type);
  }

  /** A driver would round a decimal without a word. */
  private long whole(SqlColumn column) throws SQLException {
    if (column.type() == Types.BIGINT || column.type() == Types.INTEGER) {
      return results.getLong(column.index());
    }
    BigDecimal number = results.getBigDecimal(column.index());
    return number == null ? 0 : number.longValueExact();
  }

  private @Nullable Object orNull(Object value) throws SQLException {
    return results.wasNull() ? null : value;
  }

  private @Nullable OffsetDateTime instant(SqlColumn column) throws SQLException {
    if (dialect.storageOf(column) == Storage.INSTANT) {
      return dialect.readTime(results, column.index(), OffsetDateTime.class);
    }
    SqlColumn inUtc =
        dialect.hidesInstants(column)
            ? columns.getOrDefault(column.label().toLowerCase(Locale.ROOT) + INSTANT_SUFFIX, column)
            : column;
    LocalDateTime time = dialect.readTime(results, inUtc.index(), LocalDateTime.class);
    return time == null ? null : time.atOffset(ZoneOffset.UTC);
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The class is that of an enum.
  private static Object constant(Class<?> type, String name, SqlColumn column) {
    try {
      return Enum.valueOf((Class) type, name);
    } catch (IllegalArgumentException e) {
      // The value is left out, as the field may be a hidden one.
      throw new ToolException(
          "The column "
              + column.label()
              + " has a value that names no "
              + type.getSimpleName()
              + ". The tool's developer must map it.",
          e);
    }
  }
}
