package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** PostgreSQL. */
final class PostgreSql extends Dialect {
  /** In another encoding, "C" is not the order of code points, and _ may match a byte. */
  private final boolean isUtf8;

  PostgreSql(Connection connection) throws SQLException {
    DriverConnection driver = DriverConnection.of(connection);
    isUtf8 = "UTF8".equals(driver != null ? driver.serverEncoding() : askEncoding(connection));
  }

  /** Unlike a {@code SELECT}, this takes no snapshot. */
  private static String askEncoding(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet answer = statement.executeQuery("SHOW server_encoding")) {
      answer.next();
      return answer.getString(1);
    }
  }

  @Override
  public Storage storageOf(SqlColumn column) {
    Storage storage =
        switch (column.typeName()) {
          case "timestamptz" -> Storage.INSTANT;
          case "uuid", "citext" -> Storage.TEXT;
          case "bit", "oid", "char", "money" -> Storage.OTHER;
          default -> super.storageOf(column);
        };
    return storage == Storage.TEXT && !isUtf8 ? Storage.OTHER : storage;
  }

  /** Its driver gives each of these the type of another. */
  @Override
  public @Nullable Object read(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    return switch (column.typeName()) {
      case "timestamptz" -> readTime(row, column.index(), OffsetDateTime.class);
      case "citext" -> row.getString(column.index());
      case "time" -> {
        Object time = super.read(row, column, wanted);
        yield LocalTime.MAX.equals(time) ? "24:00:00" : time;
      }
      default -> super.read(row, column, wanted);
    };
  }

  /**
   * Money is sent in the notation of a locale, and read as a double. The driver fetches the others
   * in binary once a statement has run a few times, and then writes a text of its own.
   */
  @Override
  public @Nullable Sql twinOf(SqlColumn column, Sql name) {
    return switch (column.typeName()) {
      case "money" -> Sql.of("CAST({} AS numeric)", name);
      case "timetz", "point", "box" -> Sql.of("CAST({} AS text)", name);
      default -> column.type() == Types.ARRAY ? Sql.of("CAST({} AS text)", name) : null;
    };
  }

  /** NaN and the infinities have no scale. */
  @Override
  public @Nullable Sql isStray(SqlColumn column, Sql name) {
    return storageOf(column) == Storage.DECIMAL
        ? Sql.of("scale({}) IS NULL AND {} IS NOT NULL", name, name)
        : null;
  }

  /** A computed {@code CHAR} has no size to pad it to, and a cast would drop its spaces. */
  @Override
  public Sql valueOf(SqlColumn column, Sql name) {
    return column.typeName().equals("bpchar")
        ? exactText(Sql.of("textin(bpcharout({}))", name))
        : super.valueOf(column, name);
  }

  @Override
  public Sql exactText(Sql text) {
    return Sql.of("CAST({} AS text) COLLATE \"C\"", text);
  }

  @Override
  public boolean sortsAsItIs(SqlColumn column) {
    return column.typeName().equals("uuid");
  }

  /**
   * Only a nondeterministic collation needs the exact test too. In this form the planner does not
   * count it as a second condition, and so expect far too few rows.
   */
  @Override
  public Sql indexed(ColumnTest test) {
    List<Sql> texts = test.equalTexts().stream().map(Sql::value).toList();
    return !texts.isEmpty()
            && test.type() != UUID.class
            && List.of("text", "varchar").contains(test.column().typeName())
        ? Sql.of(
            "{} AND CASE WHEN NOT {} THEN NULL ELSE 1 END IS NOT NULL",
            test.against(texts),
            test.exact())
        : super.indexed(test);
  }

  @Override
  public boolean needsBound(boolean descending) {
    return !putsNullsLast(descending);
  }

  @Override
  public boolean putsNullsLast(boolean descending) {
    return !descending;
  }

  @Override
  public boolean dropsUniqueJoins() {
    return true;
  }

  @Override
  public boolean hasAsciiIlike() {
    return true;
  }

  /** Only scientific notation rounds to significant digits. It has no form for a NaN. */
  @Override
  public Sql quotient(Sql dividend, Sql divisor, int scale) {
    return Sql.of(
        "CASE WHEN scale({}) + scale({}) IS NOT NULL THEN CAST(to_char(round({}, "
            + scale
            + ") / NULLIF({}, 0), '9.999999999999999EEEE') AS numeric) END",
        dividend,
        divisor,
        dividend,
        divisor);
  }

  /** Both come from one sort. The larger fraction reaches the next value only in an even group. */
  @Override
  public Sql middle(Sql value, boolean upper) {
    return Sql.of(
        "percentile_disc(" + (upper ? "0.5000000000001" : "0.5") + ") WITHIN GROUP (ORDER BY {})",
        value);
  }

  /** A numeric holds far more, but a cast can name no more than this. */
  @Override
  public int maxDigits() {
    return 1000;
  }

  /** Faster than {@code EXTRACT}, which makes a numeric. */
  @Override
  public Sql datePart(String part, Sql date) {
    return Sql.of("date_part('" + part + "', {})", date);
  }

  @Override
  public Sql seconds(Sql timestamp, Storage storage) {
    return datePart("epoch", timestamp);
  }

  @Override
  public boolean streamsOnlyInTransaction() {
    return true;
  }

  @Override
  public boolean showsRawBytes() {
    return true;
  }

  @Override
  public boolean isInTransaction(Connection connection) throws SQLException {
    DriverConnection driver = DriverConnection.of(connection);
    return driver == null ? super.isInTransaction(connection) : driver.hasBegun();
  }

  @Override
  public int snapshotLevel() {
    return Connection.TRANSACTION_REPEATABLE_READ;
  }

  @Override
  public boolean isolatesOneTransaction() {
    return true;
  }

  /** A rollback to the savepoint lifts it. */
  @Override
  public String readOnlyStatement(boolean joins) {
    return "SET TRANSACTION READ ONLY";
  }

  @Override
  public void ready(PreparedStatement statement, List<Object> values) throws SQLException {
    DriverConnection driver = DriverConnection.of(statement.getConnection());
    if (driver != null) {
      driver.keepNoPlan(statement);
    }
    super.ready(statement, values);
  }

  @Override
  public void bind(PreparedStatement statement, int index, Object value) throws SQLException {
    if (value instanceof Enum<?> constant) {
      // Without a type, it fits a text and an enum of the database's own.
      statement.setObject(index, constant.name(), Types.OTHER);
    } else if (value instanceof LocalDateTime time
        && ZoneId.systemDefault().getRules().getValidOffsets(time).isEmpty()) {
      // The driver would move a time that the JVM's clocks skip.
      statement.setObject(index, time.toString(), Types.OTHER);
    } else {
      super.bind(statement, index, value);
    }
  }
}
