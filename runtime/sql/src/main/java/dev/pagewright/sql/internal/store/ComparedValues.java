package dev.pagewright.sql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.SqlColumn;
import dev.pagewright.sql.internal.dialect.Storage;
import dev.pagewright.sql.internal.dialect.StoredZone;
import dev.pagewright.sql.internal.statement.Session;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sends an instant or a UUID of the user's own SQL in the form of the column that it is compared
 * with. In any other form it would match the wrong rows, with no error.
 */
final class ComparedValues {
  private static final String SIGN = "(?:<=>|<>|[<>!]?=|[<>])";
  private static final Pattern COLUMN_BEFORE =
      Pattern.compile(
          "(?i)(?<!\\w)(\\w++)\\s*+(?:"
              + SIGN
              + "|(?:not\\s+)?(?:in\\s*\\([?,\\s]*|between(?:\\s*\\?\\s*and)?))\\s*$");
  private static final Pattern COLUMN_AFTER =
      Pattern.compile("\\s*" + SIGN + "\\s*(?:\\w+\\s*\\.\\s*)*+(\\w++)(?!\\s*\\()");

  /** A function or a cast is the developer's own word on the value's form. */
  private static final Pattern CONVERTED =
      Pattern.compile("(?i)\\b(?:cast|convert|convert_tz|replace|uuid_to_bin)\\s*\\(\\s*$");

  private static final Set<Integer> BYTES = Set.of(Types.BINARY, Types.VARBINARY);

  private final Map<String, SqlColumn> columns;
  private final @Nullable ZoneId zone;
  private final Session session;
  private final Dialect dialect;

  private ComparedValues(Map<String, SqlColumn> columns, @Nullable ZoneId zone, Session session) {
    this.columns = columns;
    this.zone = zone;
    this.session = session;
    this.dialect = session.dialect();
  }

  /** Returns a query whose values suit the columns of its statement. */
  static UserQuery fit(UserQuery query, Map<String, SqlColumn> columns, Session session)
      throws SQLException {
    ComparedValues values = new ComparedValues(columns, query.zone(), session);
    List<Sql> conditions = new ArrayList<>();
    for (Sql condition : query.conditions()) {
      conditions.add(values.fit(condition));
    }
    return query.with(values.fit(query.select()), conditions);
  }

  private Sql fit(Sql piece) throws SQLException {
    if (piece.values().stream().noneMatch(value -> value instanceof UUID || isInstant(value))) {
      return piece;
    }
    String code = piece.text().replace('"', ' ').replace('`', ' ');
    List<Integer> marks = new QueryText(piece.text()).placeholders();
    if (marks.size() != piece.values().size()) {
      return piece; // The driver says what is wrong.
    }
    List<Sql> parts = new ArrayList<>();
    int copied = 0;
    for (int i = 0; i < marks.size(); i++) {
      parts.add(new Sql(piece.text().substring(copied, marks.get(i)), List.of()));
      parts.add(valueAt(code, marks.get(i), piece.values().get(i)));
      copied = marks.get(i) + 1;
    }
    parts.add(new Sql(piece.text().substring(copied), List.of()));
    return Sql.join("", parts);
  }

  private static boolean isInstant(Object value) {
    return value instanceof Instant
        || value instanceof OffsetDateTime
        || value instanceof ZonedDateTime;
  }

  private Sql valueAt(String code, int mark, Object value) throws SQLException {
    if (!(value instanceof UUID || isInstant(value))
        || CONVERTED.matcher(code).region(0, mark).find()
        || code.startsWith("::", mark + 1)) {
      return Sql.value(value);
    }
    SqlColumn column = columnBeside(code, mark);
    return value instanceof UUID id
        ? uuid(id, column)
        : instant(Instant.from((TemporalAccessor) value), column);
  }

  private @Nullable SqlColumn columnBeside(String code, int mark) {
    Matcher before = COLUMN_BEFORE.matcher(code).region(0, mark);
    Matcher after = COLUMN_AFTER.matcher(code).region(mark + 1, code.length());
    String name = before.find() ? before.group(1) : after.lookingAt() ? after.group(1) : null;
    // The statement may give the name to something other than the column that it compares.
    return name == null
            || Pattern.compile("(?i)(?:\\bas\\s|\\))\\s*" + name + "\\b").matcher(code).find()
        ? null
        : columns.get(name.toLowerCase(Locale.ROOT));
  }

  private Sql uuid(UUID id, @Nullable SqlColumn column) {
    if (dialect.bindsUuids()) {
      return Sql.value(id);
    }
    if (column == null) {
      throw new ToolException(
          "The tool's query compares a UUID with something other than a column that it selects, which may hold it as text or as bytes. Its developer must select that column, or write CAST(? AS CHAR) for text and UNHEX(REPLACE(?, '-', '')) for bytes.");
    }
    return BYTES.contains(column.type())
        ? Sql.value(HexFormat.of().parseHex(id.toString().replace("-", "")))
        : Sql.value(id);
  }

  private Sql instant(Instant instant, @Nullable SqlColumn column) throws SQLException {
    if (column == null) {
      return instantForAnyColumn(instant);
    } else if (dialect.hidesInstants(column)) {
      return requireNonNull(dialect.instant(instant));
    } else if (dialect.bindsInstants()
        ? dialect.storageOf(column) != Storage.LOCAL_TIMESTAMP
        : column.type() != Types.TIMESTAMP) {
      return Sql.value(instant);
    }
    String name = column.label().toLowerCase(Locale.ROOT);
    if (zone == null) {
      throw StoredZone.unknown().in(name);
    }
    LocalDateTime local = LocalDateTime.ofInstant(instant, zone);
    if (zone.getRules().getTransition(local) != null) {
      throw new ToolException(
          "The column %s is compared with a time that the clocks of %s pass twice, and can't tell the two apart. Give a time outside that hour."
              .formatted(name, zone));
    }
    return Sql.value(local);
  }

  /** The database takes an instant, beside a column without a zone, in its session's zone. */
  private Sql instantForAnyColumn(Instant instant) throws SQLException {
    Sql inSession = dialect.instant(instant);
    if (inSession == null || (zone == null && dialect.bindsInstants())) {
      return Sql.value(instant);
    }
    if (zone == null
        || !session.isTrue(
            Sql.of(
                "{} = CAST({} AS " + dialect.typeName(Storage.LOCAL_TIMESTAMP) + ")",
                inSession,
                Sql.value(LocalDateTime.ofInstant(instant, zone))))) {
      throw new ToolException(
          "The tool's query compares an instant with something other than a column that it selects, and the database's session is not in the zone of storedIn. Its developer must select that column, or pass a LocalDateTime in the column's zone.");
    }
    return inSession;
  }
}
