package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** MySQL 8 and later. */
class MySql extends Dialect {
  private static final int VALIDATION_SECONDS = 5;

  /** The errors for a change to a transaction that has begun, and to an XA one. */
  private static final Set<String> IN_TRANSACTION = Set.of("25001", "XAE07");

  /** The collation that ignores neither case, nor accents, nor spaces at the end. */
  String exactCollation() {
    return "utf8mb4_0900_bin";
  }

  @Override
  public String quote(String name) {
    return '`' + name.replace("`", "``") + '`';
  }

  @Override
  public Storage storageOf(SqlColumn column) {
    return switch (column.typeName()) {
      case "boolean" -> Storage.BOOLEAN;
      case "uuid" -> Storage.TEXT;
      case "timestamp" -> Storage.INSTANT;
      case "year", "json" -> Storage.OTHER;
      // With decimal places of its own, it is sent with other digits than it is compared by.
      case "double", "double unsigned" ->
          column.scale() == 0 || column.scale() > maxScale() ? Storage.DOUBLE : Storage.OTHER;
      default -> super.storageOf(column);
    };
  }

  @Override
  public Sql valueOf(SqlColumn column, Sql name) {
    if (hidesInstants(column)) {
      return Sql.of(
          "(TIMESTAMP '1970-01-01 00:00:00.000000' + INTERVAL UNIX_TIMESTAMP({}) * 1000000 MICROSECOND)",
          name);
    }
    // A difference of two would be unsigned too.
    if (column.typeName().startsWith("decimal unsigned")) {
      return Sql.of("CAST({} AS DECIMAL(65, " + column.scale() + "))", name);
    }
    // A boolean is a small number.
    return storageOf(column) == Storage.BOOLEAN
        ? Sql.of("({} <> 0)", name)
        : super.valueOf(column, name);
  }

  @Override
  public boolean padsChars() {
    return false;
  }

  /**
   * The server sends a {@code FLOAT} with six digits, and a computed {@code BIT} as its digits.
   * Drivers take any {@code TINYINT(1)} for a boolean, and a {@code TIME}, which may be negative or
   * longer than a day, for a time of day.
   */
  @Override
  public @Nullable Sql twinOf(SqlColumn column, Sql name) {
    return switch (column.type()) {
      case Types.BIT, Types.BOOLEAN -> Sql.of("({} + 0)", name);
      case Types.TIME -> Sql.of("CAST({} AS CHAR)", name);
      case Types.REAL -> Sql.of("({} + 0e0)", name);
      default ->
          column.typeName().equals("bit")
              ? Sql.of("({} + 0)", name)
              : hidesInstants(column) ? valueOf(column, name) : null;
    };
  }

  @Override
  @Nullable Object readTwin(ResultSet row, SqlColumn column, SqlColumn twin, Class<?> wanted)
      throws SQLException {
    Object value = read(row, twin, wanted);
    if (value instanceof LocalDateTime utc) {
      OffsetDateTime time = utc.atOffset(ZoneOffset.UTC);
      if (time.toInstant().equals(Instant.EPOCH)) {
        throw zeroDate();
      }
      return wanted == Instant.class || wanted == OffsetDateTime.class
          ? time
          : read(row, column, wanted);
    }
    if (value == null && hidesInstants(column)) {
      return read(row, column, wanted); // A zero one may have no seconds.
    }
    return column.type() == Types.REAL && value instanceof Double wide
        ? (Object) wide.floatValue()
        : value;
  }

  @Override
  public @Nullable Object read(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    int index = column.index();
    return switch (column.typeName()) {
      case "bigint unsigned" -> row.getBigDecimal(index);
      case "year" -> orNull(row, row.getLong(index));
      case "geometry", "point" -> row.getBytes(index);
      default -> super.read(row, column, wanted);
    };
  }

  /** A driver may read 0000-00-00 as null, though the database counts and compares it. */
  @Override
  <T> @Nullable T readTime(ResultSet row, int index, Class<T> type) throws SQLException {
    T time;
    try {
      time = super.readTime(row, index, type);
    } catch (SQLException | DateTimeException e) {
      throw zeroDate();
    }
    if (time == null && row.getString(index) != null) {
      throw zeroDate();
    }
    return time;
  }

  private static UnreadableException zeroDate() {
    return new UnreadableException(
        "has a zero date, which is neither a date nor null",
        "select it as null, as in IF(MONTH(x) * DAY(x) > 0, x, NULL) AS x");
  }

  @Override
  public @Nullable Sql isStray(SqlColumn column, Sql name) {
    return switch (storageOf(column)) {
      case BOOLEAN -> Sql.of("{} + 0 NOT IN (0, 1)", name);
      case DATE, LOCAL_TIMESTAMP, INSTANT ->
          Sql.of("{} IS NOT NULL AND COALESCE(MONTH({}) * DAY({}), 0) = 0", name, name, name);
      default -> null;
    };
  }

  @Override
  public @Nullable Sql isMisread(SqlColumn column, Sql name) {
    return switch (storageOf(column)) {
      case BOOLEAN -> Sql.of("{} < 0", name);
      case DATE, LOCAL_TIMESTAMP -> Sql.of("{} < DATE '1000-01-01'", name);
      default -> null;
    };
  }

  @Override
  public boolean limitsSums() {
    return true;
  }

  /** A {@code TIMESTAMP} is shown in the session's zone, where an hour may come twice. */
  @Override
  public boolean hidesInstants(SqlColumn column) {
    return column.typeName().equals("timestamp");
  }

  @Override
  public Sql exactText(Sql text) {
    return Sql.of("CONVERT({} USING utf8mb4) COLLATE " + exactCollation(), text);
  }

  @Override
  public @Nullable Sql uuidIn(SqlColumn column, Sql name) {
    return column.typeName().equals("binary") && column.precision() == Conversion.UUID_BYTES
        ? Sql.of(
            "INSERT(INSERT(INSERT(INSERT(HEX({}), 9, 0, '-'), 14, 0, '-'), 19, 0, '-'), 24, 0, '-')",
            name)
        : null;
  }

  @Override
  public boolean sortsAsItIs(SqlColumn column) {
    return hidesInstants(column) || column.typeName().equals("binary");
  }

  @Override
  public Sql indexed(ColumnTest test) {
    return test.column().typeName().equals("uuid")
        ? super.indexed(test)
        : MySqlIndexes.served(test, this);
  }

  @Override
  public boolean needsBound(boolean descending) {
    return true;
  }

  @Override
  public boolean putsNullsLast(boolean descending) {
    return descending;
  }

  @Override
  public Sql floating(double value) {
    return Sql.of("({} + 0e0)", Sql.value(value));
  }

  /** By default it sorts by the first 1,024 bytes. */
  @Override
  public int sortedChars() {
    return 255;
  }

  @Override
  public int maxDigits() {
    return 65;
  }

  @Override
  public int maxScale() {
    return 30;
  }

  @Override
  public String typeName(Storage time) {
    return time == Storage.DATE ? "DATE" : "DATETIME(6)";
  }

  @Override
  public Sql seconds(Sql timestamp, Storage storage) {
    return Sql.of("TO_SECONDS({})", timestamp);
  }

  @Override
  Sql nullsLast(Sql value, String direction) {
    return Sql.of("{} IS NULL, {}" + direction, value, value);
  }

  @Override
  public boolean isInTransaction(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("SET TRANSACTION READ ONLY");
      return false;
    } catch (SQLException e) {
      if (IN_TRANSACTION.contains(String.valueOf(e.getSQLState()))) {
        return true;
      }
      throw e;
    }
  }

  @Override
  public @Nullable String readOnlyStatement(boolean joins) {
    return joins ? null : "START TRANSACTION READ ONLY";
  }

  @Override
  public int snapshotLevel() {
    return Connection.TRANSACTION_REPEATABLE_READ;
  }

  @Override
  public boolean isolatesOneTransaction() {
    return true;
  }

  /** One in MyISAM, Aria or MEMORY does not. */
  @Override
  public boolean isolatesEveryTable(Connection connection) throws SQLException {
    return isTrue(
        connection,
        "SELECT COUNT(*) = 0 FROM information_schema.tables JOIN information_schema.engines USING (engine)"
            + " WHERE table_schema = DATABASE() AND transactions <> 'YES'");
  }

  /** Its {@code /} rounds to a few places. */
  @Override
  public Sql days(Sql seconds) {
    return Sql.of("(({}) DIV 86400)", seconds);
  }

  /** Connector/J is stuck for good if a statement times out before its first row. */
  @Override
  public void recover(Connection connection) throws SQLException {
    if (!connection.isValid(VALIDATION_SECONDS)) {
      connection.abort(Runnable::run);
      // A pool learns that a connection is closed from an exception.
      connection.createStatement().close();
    }
  }

  @Override
  public boolean bindsUuids() {
    return false;
  }

  @Override
  public boolean bindsInstants() {
    return false;
  }

  @Override
  public Sql instant(Instant instant) {
    return Sql.of("CONVERT_TZ({}, '+00:00', @@session.time_zone)", time(instant, Storage.INSTANT));
  }

  /** A driver would send an instant as the time in the JVM's zone, and may serialize a UUID. */
  @Override
  public void bind(PreparedStatement statement, int index, Object value) throws SQLException {
    if (value instanceof OffsetDateTime time) {
      super.bind(statement, index, new UtcTime(time.toInstant()));
    } else {
      super.bind(statement, index, value instanceof UUID ? value.toString() : value);
    }
  }
}
