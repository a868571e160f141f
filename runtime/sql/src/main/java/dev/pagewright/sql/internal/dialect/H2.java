package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** H2 2. */
final class H2 extends Dialect {
  private static final String HABITS =
      """
      SELECT CAST('a' AS CHAR(2)), CAST(CAST('a' AS CHAR(2)) AS VARCHAR), '' IS NULL OR EXISTS (
        SELECT 1 FROM INFORMATION_SCHEMA.SETTINGS WHERE SETTING_NAME = 'COLLATION' AND SETTING_VALUE <> 'OFF')
      """;

  private final boolean padsOnlyResults;
  private final boolean hasInexactText;

  private H2(boolean padsOnlyResults, boolean hasInexactText) {
    this.padsOnlyResults = padsOnlyResults;
    this.hasInexactText = hasInexactText;
  }

  /**
   * A collation is set for a whole database, as is a mode in which an empty text is null, and no
   * expression gets round either.
   */
  static Dialect of(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet habits = statement.executeQuery(HABITS)) {
      habits.next();
      return new H2(!habits.getString(1).equals(habits.getString(2)), habits.getBoolean(3));
    }
  }

  @Override
  public boolean hasUncommittedWrites(Connection connection) throws SQLException {
    return isTrue(
        connection,
        "SELECT CONTAINS_UNCOMMITTED FROM INFORMATION_SCHEMA.SESSIONS WHERE SESSION_ID = SESSION_ID()");
  }

  /** Its repeatable read takes each table as it was at the first look. */
  @Override
  public int snapshotLevel() {
    return Connection.TRANSACTION_SERIALIZABLE;
  }

  /** Some of its modes have no {@code LIMIT}. */
  @Override
  public Sql window(long offset, long limit) {
    return Sql.of(" OFFSET {} ROWS FETCH NEXT {} ROWS ONLY", Sql.value(offset), Sql.value(limit));
  }

  @Override
  public Storage storageOf(SqlColumn column) {
    Storage storage =
        switch (column.typeName()) {
          case "decfloat" -> Storage.OTHER;
          case "uuid" -> Storage.TEXT;
          default -> column.typeName().startsWith("enum") ? Storage.TEXT : super.storageOf(column);
        };
    return storage == Storage.TEXT && hasInexactText ? Storage.OTHER : storage;
  }

  @Override
  public @Nullable Object read(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    if (column.typeName().equals("uuid")) {
      return row.getString(column.index());
    }
    // Reading it as an object would run the code of whatever class it names.
    return column.type() == Types.JAVA_OBJECT
        ? row.getBytes(column.index())
        : super.read(row, column, wanted);
  }

  @Override
  public Sql valueOf(SqlColumn column, Sql name) {
    // In most modes a CHAR has the spaces that are read, and after a union those may be none.
    if (column.type() == Types.CHAR && !padsOnlyResults && storageOf(column) == Storage.TEXT) {
      return exactText(name);
    }
    // As it is, an index serves it.
    return column.typeName().equals("character varying") ? name : super.valueOf(column, name);
  }

  @Override
  public Sql exactText(Sql text) {
    return Sql.of("CAST({} AS VARCHAR_CASESENSITIVE)", text);
  }

  @Override
  public boolean likeCountsCodePoints() {
    return false;
  }

  @Override
  public int maxDigits() {
    return 1000;
  }
}
