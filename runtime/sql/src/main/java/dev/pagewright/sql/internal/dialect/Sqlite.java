package dev.pagewright.sql.internal.dialect;

import dev.pagewright.query.internal.store.NotPushedException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * SQLite 3.30 and later. A declared type promises nothing, so a column is {@linkplain #surveyed
 * surveyed} before it is pushed.
 */
final class Sqlite extends Dialect {
  /** Past 64 bits a whole number turns into a double. */
  private static final int DIGITS = 18;

  /** More digits than a whole number has. */
  private static final int MISFIT = 20;

  /** No declared type has this name, as the driver cuts one at its parenthesis. */
  private static final String SURVEYED = "(surveyed)";

  private final boolean ordersByCodePoint;
  private final boolean wasQueryOnly;

  Sqlite(Connection connection) throws SQLException {
    ordersByCodePoint = isTrue(connection, "SELECT encoding = 'UTF-8' FROM pragma_encoding");
    wasQueryOnly = isTrue(connection, "PRAGMA query_only");
  }

  @Override
  public SqlColumn surveyed(SqlColumn column, Sql name, Class<?> type, ToLongFunction<Sql> figure) {
    Class<?> boxed = Conversion.boxed(type);
    Sql isText = Sql.of("typeof({}) = 'text'", name);
    Sql isWhole = Sql.of("typeof({}) = 'integer'", name);
    Sql digits = Sql.of("1");
    Sql fits;
    int as;
    if (Number.class.isAssignableFrom(boxed) && boxed != Double.class && boxed != Float.class) {
      as = Types.DECIMAL;
      fits = isWhole;
      digits = Sql.of("length({}) - (+{} < 0)", name, name);
    } else if (boxed == Boolean.class) {
      as = Types.BOOLEAN;
      fits = Sql.of("{} AND +{} IN (0, 1)", isWhole, name);
    } else if (type == LocalDate.class) {
      as = Types.DATE;
      fits = Sql.of("{} AND {} = date({}, '+0 days')", isText, exactText(name), name);
    } else if (type == String.class && ordersByCodePoint) {
      as = Types.VARCHAR;
      fits = isText;
    } else if (type.isEnum() && ordersByCodePoint) {
      as = Types.VARCHAR;
      List<Sql> names = Stream.of(type.getEnumConstants()).map(Sql::value).toList();
      fits = Sql.of("{} AND {} IN ({})", isText, exactText(name), Sql.join(", ", names));
    } else {
      return column;
    }
    long most =
        figure.applyAsLong(
            Sql.of(
                "MAX(CASE WHEN {} IS NULL THEN 1 WHEN {} THEN {} ELSE " + MISFIT + " END)",
                name,
                fits,
                digits));
    if (most == MISFIT) {
      throw new NotPushedException(
          "the column " + column.label() + " has a value that SQLite would take for another");
    }
    int precision = as == Types.DECIMAL ? (int) Math.max(1, most) : 0;
    return new SqlColumn(column.index(), column.label(), as, SURVEYED, precision, 0, true);
  }

  @Override
  public Storage storageOf(SqlColumn column) {
    return column.typeName().equals(SURVEYED) ? super.storageOf(column) : Storage.OTHER;
  }

  /** A column would lend its affinity to what it is compared with, and so change that. */
  @Override
  public Sql valueOf(SqlColumn column, Sql name) {
    return column.type() == Types.VARCHAR || column.type() == Types.DATE
        ? exactText(name)
        : Sql.of("(+{})", name);
  }

  @Override
  public Sql exactText(Sql text) {
    return Sql.of("CAST({} AS TEXT) COLLATE BINARY", text);
  }

  @Override
  public boolean hasExactLike() {
    return false;
  }

  @Override
  public int maxDigits() {
    return DIGITS;
  }

  @Override
  public int maxScale() {
    return 0;
  }

  @Override
  public boolean limitsSums() {
    return true;
  }

  @Override
  public String typeName(Storage time) {
    return "TEXT";
  }

  @Override
  public Sql time(Object value, Storage storage) {
    if (storage != Storage.DATE) {
      throw new NotPushedException("SQLite has no type for a time");
    }
    return Sql.value(value.toString());
  }

  @Override
  public @Nullable Sql instant(Instant instant) {
    return null;
  }

  @Override
  public Sql datePart(String part, Sql date) {
    return Sql.of(
        switch (part) {
          case "YEAR" -> "substr({}, 1, 4)";
          case "MONTH" -> "substr({}, 6, 2)";
          default -> "(substr({}, 6, 2) + 2) / 3";
        },
        date);
  }

  /** A savepoint starts a transaction if there is none, and unlike the driver locks nothing. */
  @Override
  public boolean isInTransaction(Connection connection) {
    return true;
  }

  @Override
  public int snapshotLevel() {
    return Connection.TRANSACTION_SERIALIZABLE;
  }

  @Override
  public String readOnlyStatement(boolean joins) {
    return "PRAGMA query_only = ON";
  }

  @Override
  public @Nullable String readWriteStatement() {
    return wasQueryOnly ? null : "PRAGMA query_only = OFF";
  }

  @Override
  public String stateOf(SQLException failure) {
    String message = String.valueOf(failure.getMessage());
    return message.contains("SQLITE_READONLY")
        ? "25006"
        : message.matches("(?s)\\[SQLITE_ERROR].*(no such|syntax error).*") ? "42000" : "";
  }

  @Override
  public Sql adapted(Sql sql) {
    return SqliteValues.adapted(sql);
  }

  /** The driver would take a missing value for null. */
  @Override
  public void ready(PreparedStatement statement, List<Object> values) throws SQLException {
    if (statement.getParameterMetaData().getParameterCount() != values.size()) {
      throw new SQLException("The statement does not take " + values.size() + " values");
    }
    super.ready(statement, values);
  }

  @Override
  public @Nullable Object read(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    Object value = row.getObject(column.index());
    if (value instanceof Number && Temporal.class.isAssignableFrom(wanted)) {
      throw new UnreadableException(
          "has a time as a number, which may count days, seconds or milliseconds",
          "select it as text. For the milliseconds that setTimestamp writes, that is strftime('%FT%H:%M:%fZ', x / 1000.0, 'unixepoch')");
    }
    // The driver puts this sign for bytes that are no UTF-8.
    if (value instanceof String text && text.indexOf('\ufffd') >= 0) {
      return row.getBytes(column.index());
    }
    return value instanceof Integer small ? (Object) small.longValue() : value;
  }
}
