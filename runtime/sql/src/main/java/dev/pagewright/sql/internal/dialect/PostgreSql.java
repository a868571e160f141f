package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** PostgreSQL. */
final class PostgreSql extends Dialect {
  @Override
  public Storage storageOf(SqlColumn column) {
    return switch (column.typeName()) {
      case "timestamptz" -> Storage.INSTANT;
      case "uuid", "citext" -> Storage.TEXT;
      case "bit", "oid", "char" -> Storage.OTHER;
      default -> super.storageOf(column);
    };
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
  public @Nullable Sql indexed(SqlColumn column, Sql name, List<String> texts) {
    return column.typeName().equals("text") || column.typeName().equals("varchar")
        ? Sql.of("{} IN ({})", name, Sql.join(", ", texts.stream().map(Sql::value).toList()))
        : null;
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
    } else {
      super.bind(statement, index, value);
    }
  }
}
