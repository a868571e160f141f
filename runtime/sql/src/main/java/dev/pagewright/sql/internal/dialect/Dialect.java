package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Standard SQL. A subclass says where its database differs, and {@link Dialects} lists them. */
public abstract class Dialect {

  /** Returns whether anything but the user's own query may be sent. */
  public boolean isKnown() {
    return true;
  }

  public String quote(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  public Storage storageOf(SqlColumn column) {
    return switch (column.type()) {
      case Types.BOOLEAN, Types.BIT -> column.precision() <= 1 ? Storage.BOOLEAN : Storage.OTHER;
      case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Storage.INTEGER;
      case Types.NUMERIC, Types.DECIMAL -> Storage.DECIMAL;
      case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.NCHAR, Types.NVARCHAR ->
          Storage.TEXT;
      case Types.DOUBLE -> Storage.DOUBLE;
      case Types.FLOAT ->
          column.typeName().equals("double precision") ? Storage.DOUBLE : Storage.OTHER;
      case Types.DATE -> Storage.DATE;
      case Types.TIMESTAMP -> Storage.LOCAL_TIMESTAMP;
      case Types.TIMESTAMP_WITH_TIMEZONE -> Storage.INSTANT;
      default -> Storage.OTHER;
    };
  }

  /**
   * Returns a column with the type that all its values have, in a database where each has its own.
   *
   * @param type the field's in Java
   * @param figure computes an aggregate over the rows of the user's query
   */
  public SqlColumn surveyed(SqlColumn column, Sql name, Class<?> type, ToLongFunction<Sql> figure) {
    return column;
  }

  /** Returns a column as the value that its driver reads. */
  public Sql valueOf(SqlColumn column, Sql name) {
    if (storageOf(column) != Storage.TEXT) {
      return name;
    }
    // A driver reads a CHAR with its padding, which a comparison ignores.
    return column.type() == Types.CHAR && padsChars()
        ? exactText(Sql.of("RPAD({}, " + column.precision() + ", ' ')", exactText(name)))
        : exactText(name);
  }

  /** Returns whether a {@code CHAR} may be read with the spaces that fill it. */
  public boolean padsChars() {
    return true;
  }

  /** Returns a text that is compared by code point. */
  public Sql exactText(Sql text) {
    return Sql.of("CAST({} AS VARCHAR)", text);
  }

  /** Returns a column of bytes as the text of the UUID that it holds; null if it can't be one. */
  public @Nullable Sql uuidIn(SqlColumn column, Sql name) {
    return null;
  }

  /** Returns whether a column as it is sorts like its {@linkplain #valueOf value}. */
  public boolean sortsAsItIs(SqlColumn column) {
    return false;
  }

  /** Returns an exact test in a form that the column's index serves, if its value hides that. */
  public Sql indexed(ColumnTest test) {
    List<Sql> uuids =
        test.uuids().stream().map(text -> Sql.of("CAST({} AS uuid)", Sql.value(text))).toList();
    return test.column().typeName().equals("uuid")
            && !uuids.isEmpty()
            && (test.isEquality() || sortsAsItIs(test.column()))
        ? test.against(uuids)
        : test.exact();
  }

  /** Returns whether an index serves a sort in this direction only with a bound on its value. */
  public boolean needsBound(boolean descending) {
    return false;
  }

  /** Returns whether a plain {@code ORDER BY} in this direction is known to put nulls last. */
  public boolean putsNullsLast(boolean descending) {
    return false;
  }

  /** Returns the most values in a statement's conditions. Drivers take some tens of thousands. */
  public int maxValues() {
    return 25_000;
  }

  /** Returns the most characters of a text that sorting and grouping look at. */
  public int sortedChars() {
    return Integer.MAX_VALUE;
  }

  /** Returns whether {@code LIKE} on exact text tells capitals from small letters. */
  public boolean hasExactLike() {
    return true;
  }

  /**
   * Returns whether {@code ILIKE} on exact text ignores the case of A to Z, and of nothing else.
   */
  public boolean hasAsciiIlike() {
    return false;
  }

  /** Returns whether {@code _} in a pattern stands for a whole code point. */
  public boolean likeCountsCodePoints() {
    return true;
  }

  /** Returns the most digits that arithmetic keeps. */
  public abstract int maxDigits();

  /** Returns the most digits after the point that arithmetic keeps. */
  public int maxScale() {
    return maxDigits();
  }

  /** Returns whether a sum of whole numbers can't overflow. */
  public boolean sumsIntegers() {
    return true;
  }

  /**
   * Returns whether a sum past {@link #maxDigits} is cut to them, or they are so few that real sums
   * pass them.
   */
  public boolean limitsSums() {
    return false;
  }

  /**
   * Returns a quotient as the server rounds it, or null if the database can't.
   *
   * @param scale at which a first rounding changes nothing
   */
  public @Nullable Sql quotient(Sql dividend, Sql divisor, int scale) {
    return null;
  }

  /** Returns the lower or upper of a group's two middle values; null if the database can't. */
  public @Nullable Sql middle(Sql value, boolean upper) {
    return null;
  }

  /** Returns a bound double. */
  public Sql floating(double value) {
    return Sql.of("CAST({} AS DOUBLE PRECISION)", Sql.value(value));
  }

  public String typeName(Storage time) {
    return time == Storage.DATE
        ? "DATE"
        : time == Storage.INSTANT ? "TIMESTAMP(6) WITH TIME ZONE" : "TIMESTAMP(6)";
  }

  /** Returns a bound date or time. */
  public Sql time(Object value, Storage storage) {
    return Sql.of("CAST({} AS " + typeName(storage) + ")", Sql.value(value));
  }

  /** Returns what the dates of one year, quarter or month have in common. */
  public Sql datePart(String part, Sql date) {
    return Sql.of("EXTRACT(" + part + " FROM {})", date);
  }

  /** Returns the seconds from some midnight in UTC to a timestamp. */
  public Sql seconds(Sql timestamp, Storage storage) {
    return Sql.of("EXTRACT(EPOCH FROM {})", timestamp);
  }

  /** Returns the whole days in some seconds. */
  public Sql days(Sql seconds) {
    return Sql.of("FLOOR(FLOOR({}) / 86400)", seconds);
  }

  /** One term of an order, in which nulls come last. */
  public record Term(Sql value, boolean descending, boolean mayBeNull) {}

  public final Sql orderBy(List<Term> terms) {
    return terms.isEmpty() ? Sql.EMPTY : Sql.of(" ORDER BY {}", order(terms));
  }

  public final Sql order(List<Term> terms) {
    List<Sql> written = new ArrayList<>();
    for (Term term : terms) {
      String direction = term.descending() ? " DESC" : "";
      written.add(
          term.mayBeNull()
              ? nullsLast(term.value(), direction)
              : Sql.of("{}" + direction, term.value()));
    }
    return Sql.join(", ", written);
  }

  Sql nullsLast(Sql value, String direction) {
    return Sql.of("{}" + direction + " NULLS LAST", value);
  }

  public Sql window(long offset, long limit) {
    return Sql.of(" LIMIT {} OFFSET {}", Sql.value(limit), Sql.value(offset));
  }

  /** Returns whether a result is fetched in parts only within a transaction. */
  public boolean streamsOnlyInTransaction() {
    return false;
  }

  /** Returns whether {@code getBytes} gives any column as the driver holds it. */
  public boolean showsRawBytes() {
    return false;
  }

  /** Returns whether a query gets a read-only transaction where it has none. */
  public boolean readsInTransaction() {
    return true;
  }

  /** Returns whether a transaction may have begun, whose work a rollback would lose. */
  public boolean isInTransaction(Connection connection) throws SQLException {
    return !connection.getAutoCommit();
  }

  /**
   * Returns the statement after which the database refuses writes, if it has one.
   *
   * @param joins whether it follows a savepoint in another's transaction, which it must not outlast
   */
  public @Nullable String readOnlyStatement(boolean joins) {
    return null;
  }

  /** Returns the statement that lifts {@link #readOnlyStatement}, if a rollback does not. */
  public @Nullable String readWriteStatement() {
    return null;
  }

  /** Returns the SQL state of a failure, also where the driver gives none. */
  public String stateOf(SQLException failure) {
    return String.valueOf(failure.getSQLState());
  }

  /** Returns the lowest JDBC isolation at which a transaction reads one moment's data, if any. */
  public int snapshotLevel() {
    return Connection.TRANSACTION_NONE;
  }

  /** Returns whether {@code SET TRANSACTION ISOLATION LEVEL} lasts for just one transaction. */
  public boolean isolatesOneTransaction() {
    return false;
  }

  /** Returns whether each table takes part in a snapshot. */
  public boolean isolatesEveryTable(Connection connection) throws SQLException {
    return true;
  }

  /** Returns whether the transaction has written, in a database that can't refuse writes. */
  public boolean hasUncommittedWrites(Connection connection) throws SQLException {
    return false;
  }

  /**
   * Sees to it that a connection whose streamed statement has failed is usable, or leaves its pool.
   */
  public void recover(Connection connection) throws SQLException {}

  static boolean isTrue(Connection connection, String select) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet answer = statement.executeQuery(select)) {
      return answer.next() && answer.getBoolean(1);
    }
  }

  /** Returns a statement as its driver must get it. */
  public Sql adapted(Sql sql) {
    return sql;
  }

  /** Readies a new statement, and gives it its values. */
  public void ready(PreparedStatement statement, List<Object> values) throws SQLException {
    for (int i = 0; i < values.size(); i++) {
      bind(statement, i + 1, values.get(i));
    }
  }

  /** Returns whether a {@code UUID} is sent as one, and not as a text. */
  public boolean bindsUuids() {
    return true;
  }

  /** Returns whether an instant is sent as one, and not as a time in UTC. */
  public boolean bindsInstants() {
    return true;
  }

  /** Returns an instant as a column with a zone is compared with it; null if we know no way. */
  public @Nullable Sql instant(Instant instant) {
    return isKnown() ? time(instant, Storage.INSTANT) : null;
  }

  public void bind(PreparedStatement statement, int index, Object value) throws SQLException {
    if (value instanceof Enum<?> constant) {
      statement.setString(index, constant.name());
    } else if (value instanceof UtcTime time) {
      bind(statement, index, LocalDateTime.ofInstant(time.instant(), ZoneOffset.UTC));
    } else if (value instanceof Instant || value instanceof ZonedDateTime) {
      bind(statement, index, Instant.from((TemporalAccessor) value).atOffset(ZoneOffset.UTC));
    } else {
      statement.setObject(index, value);
    }
  }

  /**
   * Returns a value as its column holds it: a {@code Boolean}, {@code Long}, {@code BigDecimal},
   * {@code Float}, {@code Double}, {@code String}, {@code byte[]}, {@code UUID}, {@code LocalDate},
   * {@code LocalTime}, {@code LocalDateTime} or {@code OffsetDateTime}. {@link Conversion} makes
   * the wanted class of it.
   *
   * @throws UnreadableException for a type or a value that is not known to be read rightly
   */
  public @Nullable Object read(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    int index = column.index();
    return switch (column.type()) {
      case Types.BOOLEAN -> orNull(row, row.getBoolean(index));
      case Types.BIT ->
          column.precision() <= 1
              ? orNull(row, row.getBoolean(index))
              : readRare(row, column, wanted);
      case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT ->
          orNull(row, row.getLong(index));
      case Types.NUMERIC, Types.DECIMAL -> readDecimal(row, index);
      case Types.REAL -> orNull(row, row.getFloat(index));
      case Types.FLOAT, Types.DOUBLE -> orNull(row, row.getDouble(index));
      case Types.CHAR,
          Types.VARCHAR,
          Types.LONGVARCHAR,
          Types.CLOB,
          Types.NCHAR,
          Types.NVARCHAR,
          Types.LONGNVARCHAR,
          Types.NCLOB ->
          row.getString(index);
      case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> row.getBytes(index);
      case Types.DATE -> readTime(row, index, LocalDate.class);
      case Types.TIME -> readTime(row, index, LocalTime.class);
      case Types.TIMESTAMP -> readTime(row, index, LocalDateTime.class);
      case Types.TIMESTAMP_WITH_TIMEZONE -> readTime(row, index, OffsetDateTime.class);
      default -> readRare(row, column, wanted);
    };
  }

  /** Reads a type that Java has no class for as the database's own text, if that is wanted. */
  final @Nullable Object readRare(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    boolean isText =
        column.typeName().equals("uuid")
            || column.typeName().startsWith("enum")
            || (isKnown() && wanted == String.class);
    if (!isText && row.getObject(column.index()) != null) {
      throw new UnreadableException(
          "is of the type "
              + column.typeName()
              + ", which Pagewright can't read as "
              + wanted.getSimpleName(),
          isKnown()
              ? "declare the component as String, or cast the column in the query"
              : "cast it to a standard type in the query, or read it with map");
    }
    return isText ? row.getString(column.index()) : null;
  }

  private static @Nullable Object readDecimal(ResultSet row, int index) throws SQLException {
    try {
      return row.getBigDecimal(index);
    } catch (SQLException e) {
      String text = row.getString(index);
      if (text != null && text.matches("NaN|-?Infinity")) {
        return Double.valueOf(text);
      }
      throw e;
    }
  }

  static @Nullable Object orNull(ResultSet row, Object value) throws SQLException {
    return row.wasNull() ? null : value;
  }

  <T> @Nullable T readTime(ResultSet row, int index, Class<T> type) throws SQLException {
    return row.getObject(index, type);
  }

  /**
   * Returns what is selected beside a column that the driver would misread, and read in its place.
   */
  public @Nullable Sql twinOf(SqlColumn column, Sql name) {
    return null;
  }

  /** As {@link #read}, for a column that has a twin. */
  @Nullable Object readTwin(ResultSet row, SqlColumn column, SqlColumn twin, Class<?> wanted)
      throws SQLException {
    return read(row, twin, wanted);
  }

  /**
   * Returns a condition for the values of a column that the database computes with, though no
   * component of its {@link Storage} holds them; null if there are none. A sum with such a number
   * must meet it too.
   */
  public @Nullable Sql isStray(SqlColumn column, Sql name) {
    return null;
  }

  /**
   * Returns a condition, which an index serves, for the values that a driver may give to Hibernate
   * as others; null if there are none.
   */
  public @Nullable Sql isMisread(SqlColumn column, Sql name) {
    return null;
  }

  /**
   * Returns whether the driver may misread this column's instants, which {@link #valueOf} gives
   * rightly.
   */
  public boolean hidesInstants(SqlColumn column) {
    return false;
  }

  /** Returns whether a subquery's result is reused for an outer text that only collates alike. */
  public boolean cachesSubqueriesByCollation() {
    return false;
  }

  /** Returns whether a plan lacks a left join that nothing reads only if its keys are unique. */
  public boolean dropsUniqueJoins() {
    return false;
  }

  /** Returns whether a subquery may name the outer row in any way. */
  public boolean hasCorrelatedSubqueries() {
    return true;
  }
}
