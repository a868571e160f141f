package dev.pagewright.databases.written;

import static dev.pagewright.databases.written.Subject.column;
import static dev.pagewright.databases.written.Subject.odd;
import static dev.pagewright.databases.written.Subject.quoted;
import static dev.pagewright.databases.written.Subject.sql;

import dev.pagewright.databases.written.Components.As;
import dev.pagewright.databases.written.Subject.Column;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Every column type of each database, with its extremes. */
final class Subjects {
  private static final UUID REF = UUID.fromString("f0000000-0000-4000-8000-0000000000a1");
  private static final byte[] REF_BYTES = HexFormat.of().parseHex(REF.toString().replace("-", ""));
  private static final byte[] BYTES = {0, -1, 39, 92};
  private static final String TEXT = "Troms\u00f8 \ud83d\ude00 ";

  /** The JVM's clocks, in New York, skip the first, and pass the second twice. */
  private static final LocalDateTime SKIPPED = LocalDateTime.parse("2031-03-09T02:30:00");

  private static final LocalDateTime REPEATED = LocalDateTime.parse("2031-11-02T01:30:00");
  private static final LocalDateTime FINE = LocalDateTime.parse("2031-07-01T23:59:59.999999");
  private static final Object[] ZONED = {
    OffsetDateTime.parse("2031-11-02T01:30:00-04:00"),
    OffsetDateTime.parse("2031-11-02T01:30:00-05:00"),
    OffsetDateTime.parse("2031-03-09T02:30:00.000001Z"),
    OffsetDateTime.parse("1500-01-01T00:00:00+14:00")
  };

  private Subjects() {}

  /** Returns those that the property {@code databases} names. */
  static Stream<Subject> chosen() {
    return Stream.of(System.getProperty("databases", "H2").split(",")).map(Subjects::named);
  }

  private static Subject named(String name) {
    String url = System.getenv(name + "_URL");
    return switch (name) {
      case "H2" -> new Subject(name, "jdbc:h2:mem:written", "SET TIME ZONE '+05:30'", h2());
      case "POSTGRESQL" -> new Subject(name, url, "SET TIME ZONE 'Asia/Kolkata'", postgreSql());
      case "MYSQL" -> new Subject(name, url, "SET time_zone = '+05:30', sql_mode = ''", mySql());
      case "MARIADB" ->
          new Subject(name, url, "SET time_zone = '+05:30', sql_mode = ''", mariaDb());
      case "TRINO" -> new Subject(name, url, "SET TIME ZONE '+05:30'", trino());
      case "SQLITE" -> new Subject(name, "jdbc:sqlite::memory:", null, sqlite());
      case "DUCKDB" ->
          new Subject(
              name,
              "jdbc:duckdb:;autoinstall_known_extensions=false;autoload_known_extensions=false",
              "SET TimeZone = 'Asia/Kolkata'",
              duckDb());
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static List<Column> and(List<Column> first, Column... more) {
    List<Column> all = new ArrayList<>(first);
    all.addAll(List.of(more));
    return all;
  }

  private static BigDecimal decimal(String digits) {
    return new BigDecimal(digits);
  }

  private static Object timestamp(LocalDateTime time) {
    return sql("TIMESTAMP '" + time.toString().replace('T', ' ') + ":00'", time);
  }

  private static List<Column> standard() {
    return List.of(
        column("BOOLEAN", As.BOOLEAN, true, false),
        column("SMALLINT", As.SHORT, Short.MIN_VALUE, (short) 0, (short) 2, Short.MAX_VALUE),
        column("INTEGER", As.INTEGER, Integer.MIN_VALUE, 1, 16_777_217, Integer.MAX_VALUE),
        column("BIGINT", As.LONG, Long.MIN_VALUE, 0L, 9_007_199_254_740_993L, Long.MAX_VALUE),
        column("DECIMAL(10, 2)", As.DECIMAL, decimal("19.99"), decimal("-0.50"), decimal("3.00")),
        column("DECIMAL(38, 0)", As.BIG_INTEGER, decimal("9".repeat(37)), decimal("-1")),
        column("DECIMAL(38, 30)", As.DECIMAL, decimal("0." + "3".repeat(30)), decimal("1E-30")),
        column("DOUBLE PRECISION", As.DOUBLE, 0.1, 0.1 + 0.2, -1e300, 2.0),
        column("VARCHAR(40)", As.STRING, "", "a", "A", "a ", TEXT, "1-1-1-1-1", "19.5", "maybe"),
        column("VARCHAR(36)", As.UUID, REF.toString()),
        column("CHAR(4)", As.ENUM, "OPEN", "PAID"),
        column("CHAR(9)", As.ENUM, "OPEN", "PAID"),
        column(
            "DATE",
            As.DATE,
            sql("DATE '1000-01-01'", LocalDate.of(1000, 1, 1)),
            sql("DATE '1582-10-10'", LocalDate.of(1582, 10, 10)),
            sql("DATE '9999-12-31'", LocalDate.of(9999, 12, 31))),
        column(
            "TIME(6)",
            As.TIME,
            sql("TIME '00:00:00'", LocalTime.MIDNIGHT),
            sql("TIME '23:59:59.999999'", FINE.toLocalTime())));
  }

  private static Column localTimes(String type) {
    return column(
        type,
        As.DATE_TIME,
        timestamp(SKIPPED),
        timestamp(REPEATED),
        timestamp(LocalDateTime.parse("1000-01-01T00:00:00")),
        sql("TIMESTAMP '2031-07-01 23:59:59.999999'", FINE));
  }

  private static List<Column> h2() {
    return and(
        standard(),
        column("TINYINT", As.SHORT, (byte) -128, (byte) 127),
        column("REAL", As.FLOAT, 0.1f, 1.2345678f, Float.MAX_VALUE, Float.NaN),
        column("FLOAT", As.DOUBLE, Double.NaN, Double.NEGATIVE_INFINITY, 0.1),
        column("DECFLOAT", As.DECIMAL, decimal("1.5E+40"), odd(sql("'NaN'", Double.NaN))),
        column("VARCHAR_IGNORECASE(9)", As.STRING, "a", "A"),
        column("CLOB", As.STRING, TEXT),
        column("ENUM('PAID', 'OPEN')", As.ENUM, "PAID", "OPEN"),
        column("BINARY(16)", As.UUID, REF_BYTES),
        column("VARBINARY(9)", As.BYTES, BYTES, new byte[0]),
        column("BLOB", As.BYTES, BYTES),
        column("UUID", As.UUID, REF),
        localTimes("TIMESTAMP(9)"),
        column("TIMESTAMP(9) WITH TIME ZONE", As.INSTANT, ZONED),
        column("TIME WITH TIME ZONE", As.STRING, OffsetTime.parse("10:00:00+02:00")),
        column("INTERVAL DAY", As.STRING, sql("INTERVAL '3' DAY", "INTERVAL '3' DAY")),
        column("JSON", As.STRING, sql("JSON '{\"a\":1}'", "{\"a\":1}")),
        column("GEOMETRY", As.STRING, quoted("POINT (1 2)")),
        column("INTEGER ARRAY", As.STRING, sql("ARRAY[1, 2]", "[1, 2]")),
        column("ROW(a INT, b INT)", As.STRING, sql("ROW (1, 2)", "ROW (1, 2)")),
        column("JAVA_OBJECT", As.BYTES, odd(sql("X'00ff275c'", BYTES))));
  }

  private static List<Column> postgreSql() {
    List<Column> columns =
        and(
            standard(),
            column("real", As.FLOAT, 0.1f, 1.2345678f, Float.MAX_VALUE, Float.NaN),
            column("float8", As.DOUBLE, Double.NaN, Double.NEGATIVE_INFINITY, 0.1),
            column("numeric(9, 2)", As.DECIMAL, decimal("5"), odd(sql("'NaN'", Double.NaN))),
            column(
                "numeric",
                As.DECIMAL,
                decimal("1E+200"),
                decimal("0.5"),
                odd(sql("'-Infinity'", Double.NEGATIVE_INFINITY))),
            column("numeric(3, -2)", As.LONG, decimal("12300")),
            column("money", As.DECIMAL, decimal("1234.56"), decimal("-92233720368547758.08")),
            column("oid", As.LONG, 4_294_967_295L),
            column("text", As.STRING, TEXT, "a", "B"),
            column("name", As.STRING, "a", "B"),
            column("\"char\"", As.STRING, quoted("a")),
            column("bytea", As.BYTES, BYTES, REF_BYTES, new byte[0]),
            column("uuid", As.UUID, REF),
            column("bit(1)", As.BOOLEAN, sql("B'1'", true), sql("B'0'", false)),
            column("time", As.TIME, odd(quoted("24:00:00"))),
            column("timetz", As.STRING, OffsetTime.parse("10:00:00+02:00")),
            column("date", As.DATE, LocalDate.MAX, LocalDate.of(-43, 3, 15)),
            localTimes("timestamp"),
            column("timestamptz", As.INSTANT, ZONED));
    Stream.of(
            "bit(3)=101",
            "varbit=10",
            "interval=1 mon 2 days",
            "json={\"a\":1}",
            "jsonb={\"a\": 1}",
            "jsonpath=$.\"a\"",
            "xml=<a/>",
            "inet=192.0.2.1",
            "cidr=192.0.2.0/24",
            "macaddr=08:00:2b:01:02:03",
            "int[]={1,2}",
            "text[]={a,\"b c\"}",
            "int4range=[1,3)",
            "int4multirange={[1,3)}",
            "point=(1.5,2.5)",
            "box=(3.5,4.5),(1.5,2.5)",
            "circle=<(1,2),3>",
            "polygon=((0,0),(1,1),(1,0))",
            "pg_lsn=16/B374D848")
        .map(entry -> entry.split("=", 2))
        .forEach(entry -> columns.add(column(entry[0], As.STRING, quoted(entry[1]))));
    return columns;
  }

  private static List<Column> mySql() {
    Object zero = odd(quoted("0000-00-00 00:00:00"));
    return and(
        standard(),
        column("TINYINT(1)", As.INTEGER, -2, 0, 1, 2),
        column("TINYINT UNSIGNED", As.SHORT, 255),
        column("MEDIUMINT", As.INTEGER, -8_388_608),
        column("INT UNSIGNED", As.LONG, 4_294_967_295L),
        column("INT(5) ZEROFILL", As.LONG, 42),
        column("BIGINT UNSIGNED", As.BIG_INTEGER, decimal("18446744073709551615"), 1),
        column("DECIMAL(4, 2) UNSIGNED", As.DECIMAL, decimal("99.99"), decimal("0")),
        column("DECIMAL(65, 0)", As.BIG_INTEGER, decimal("9".repeat(65)), decimal("8".repeat(65))),
        column("FLOAT", As.FLOAT, 0.1f, 1.2345678f, 16_777_216f),
        column("BIT(1)", As.BOOLEAN, true, false),
        column(
            "BIT(64)",
            As.BIG_INTEGER,
            sql("b'101'", 5),
            sql("~0", decimal("18446744073709551615"))),
        column("YEAR", As.INTEGER, 1901, 2155, 0),
        column("TEXT", As.STRING, TEXT),
        column("LONGTEXT CHARACTER SET latin1", As.STRING, "\u20ac", "\u00ff"),
        column("ENUM('PAID', 'OPEN')", As.ENUM, "PAID", "OPEN"),
        column("SET('b', 'a')", As.STRING, "b,a", "a"),
        column("JSON", As.STRING, "{\"a\": \"\u00f8\"}"),
        column("BINARY(16)", As.UUID, REF_BYTES),
        column("VARBINARY(9)", As.BYTES, BYTES, new byte[0]),
        column("BLOB", As.BYTES, BYTES),
        column(
            "POINT",
            As.BYTES,
            sql("POINT(0, 0)", HexFormat.of().parseHex("000000000101" + "0".repeat(38)))),
        column("TIME", As.STRING, quoted("838:59:59"), quoted("-00:30:00"), quoted("24:00:00")),
        column("DATE", As.DATE, FINE.toLocalDate(), odd(quoted("0000-00-00"))),
        column("DATE", As.DATE, FINE.toLocalDate(), odd(quoted("2031-02-00"))),
        localTimes("DATETIME(6)"),
        column("DATETIME", As.DATE_TIME, timestamp(REPEATED), zero),
        column(
            "TIMESTAMP(6) NULL",
            As.INSTANT,
            sql("FROM_UNIXTIME(1)", Instant.ofEpochSecond(1)),
            sql("FROM_UNIXTIME(2147483647.999999)", Instant.ofEpochSecond(2147483647, 999999000))),
        column(
            "TIMESTAMP NULL", As.INSTANT, sql("FROM_UNIXTIME(9)", Instant.ofEpochSecond(9)), zero));
  }

  private static List<Column> mariaDb() {
    return and(mySql(), column("UUID", As.UUID, REF), column("INET6", As.STRING, "2001:db8::1"));
  }

  /** Any value may be in any column. A time is written as its text, or as a number. */
  private static List<Column> sqlite() {
    Instant instant = Instant.parse("2031-07-01T22:30:00.123Z");
    return and(
        standard().stream()
            .filter(column -> !column.type().matches("DECIMAL\\(38.*|DATE|TIME.*"))
            .toList(),
        column("INT", As.LONG, 4, 8, odd(19.99), odd(Double.POSITIVE_INFINITY)),
        column("INT", As.LONG, 999_999_999_999_999_999L, -999_999_999_999_999_999L, 3),
        column("REAL", As.DOUBLE, Double.MAX_VALUE, Double.MIN_VALUE, Double.NEGATIVE_INFINITY),
        column("NUMERIC", As.DECIMAL, decimal("9999999999.9999"), decimal("7"), decimal("1E-30")),
        column("TEXT", As.DECIMAL, decimal("0." + "3".repeat(30)), decimal("9".repeat(37))),
        column("", As.DECIMAL, 1, 2.5, decimal("3.25")),
        column("TEXT COLLATE NOCASE", As.STRING, "a", "A", "B", "a\0b", "\ufffd"),
        column("TEXT COLLATE RTRIM", As.STRING, "a", "a "),
        column("TEXT", As.STRING, odd(sql("CAST(x'00ff275c' AS TEXT)", BYTES))),
        column("TEXT", As.UUID, REF),
        column("BLOB", As.BYTES, BYTES, new byte[0]),
        column("BLOB", As.UUID, REF_BYTES),
        column(
            "DATE",
            As.DATE,
            LocalDate.of(1, 1, 1),
            LocalDate.of(1582, 10, 10),
            LocalDate.of(9999, 12, 31)),
        column("DATE", As.DATE, FINE.toLocalDate(), LocalDate.of(12345, 1, 1)),
        column("DATE", As.DATE, odd("2031-02-30")),
        column("TIME", As.TIME, LocalTime.MIDNIGHT, FINE.toLocalTime()),
        column(
            "DATETIME", As.DATE_TIME, SKIPPED, FINE, sql("datetime('" + REPEATED + "')", REPEATED)),
        column("DATETIME", As.INSTANT, ZONED),
        column("DATETIME", As.INSTANT, instant),
        column("DATETIME", As.LONG, sql("unixepoch('1970-01-02')", 86_400), instant.toEpochMilli()),
        column("DATETIME", As.DOUBLE, sql("julianday('2031-01-01')", 2_462_867.5)));
  }

  private static List<Column> duckDb() {
    String huge = BigInteger.TWO.pow(127).subtract(BigInteger.ONE).toString();
    List<Column> columns =
        and(
            standard().stream().filter(column -> !column.type().equals("TIME(6)")).toList(),
            column("TIME", As.TIME, LocalTime.MIDNIGHT, FINE.toLocalTime()),
            column("TINYINT", As.SHORT, (byte) -128, (byte) 127),
            column("UTINYINT", As.SHORT, 255),
            column("USMALLINT", As.INTEGER, 65_535),
            column("UINTEGER", As.LONG, 4_294_967_295L),
            column("UBIGINT", As.BIG_INTEGER, decimal("18446744073709551615"), 1),
            column("HUGEINT", As.BIG_INTEGER, sql(huge, decimal(huge)), -1),
            column("UHUGEINT", As.BIG_INTEGER, sql(huge, decimal(huge))),
            column("BIGNUM", As.BIG_INTEGER, sql("'" + huge + "00'", decimal(huge + "00"))),
            column("FLOAT", As.FLOAT, 0.1f, 1.2345678f, Float.MAX_VALUE, Float.NaN),
            column("DOUBLE", As.DOUBLE, Double.NaN, Double.NEGATIVE_INFINITY, 0.1),
            column("VARCHAR COLLATE NOCASE", As.STRING, "a", "A"),
            column("ENUM('PAID', 'OPEN')", As.ENUM, "PAID", "OPEN"),
            column("BLOB", As.BYTES, BYTES, new byte[0]),
            column("UUID", As.UUID, REF),
            column("BIT", As.STRING, quoted("101")),
            column("JSON", As.STRING, quoted("{\"a\":1}")),
            column("INTERVAL", As.STRING, quoted("3 days")),
            column("DATE", As.DATE, sql("'0044-03-15 (BC)'", LocalDate.of(-43, 3, 15))),
            column("TIME_NS", As.TIME, sql("'10:00:00.000000001'", LocalTime.of(10, 0, 0, 1))),
            localTimes("TIMESTAMP"),
            column(
                "TIMESTAMP_NS", As.DATE_TIME, SKIPPED, sql("'" + FINE + "001'", FINE.plusNanos(1))),
            column("TIMESTAMP_S", As.DATE_TIME, SKIPPED, REPEATED),
            column("TIMESTAMP_MS", As.DATE_TIME, LocalDateTime.parse("1969-12-31T23:59:59.5")),
            column("TIMESTAMPTZ", As.INSTANT, ZONED));
    Stream.of(
            "DATE=infinity",
            "TIMESTAMP=-infinity",
            "TIMESTAMP_NS=infinity",
            "TIMESTAMPTZ=infinity",
            "TIME=24:00:00",
            "TIMETZ=10:00:00+02",
            "INTEGER[]=[1, 2]",
            "INTEGER[2]=[1, 2]",
            "MAP(VARCHAR, INTEGER)={a=1}",
            "STRUCT(a INTEGER)={a: 1}",
            "UNION(a VARCHAR)=b",
            "VARIANT=b")
        .map(entry -> entry.split("=", 2))
        .forEach(entry -> columns.add(column(entry[0], As.STRING, odd(quoted(entry[1])))));
    return columns;
  }

  private static List<Column> trino() {
    return and(
        standard(),
        column("TINYINT", As.SHORT, (byte) -128, (byte) 127),
        column("REAL", As.FLOAT, 0.1f, 1.2345678f, sql("CAST(nan() AS REAL)", Float.NaN)),
        column("VARBINARY", As.BYTES, BYTES),
        column("UUID", As.UUID, sql("UUID '" + REF + "'", REF)),
        localTimes("TIMESTAMP(6)"),
        column(
            "TIMESTAMP(6) WITH TIME ZONE",
            As.INSTANT,
            sql("TIMESTAMP '2031-11-02 05:30:00 UTC' AT TIME ZONE 'America/New_York'", ZONED[0]),
            sql("TIMESTAMP '2031-11-02 06:30:00 UTC' AT TIME ZONE 'America/New_York'", ZONED[1]),
            sql("TIMESTAMP '1500-01-01 00:00:00 +14:00'", ZONED[3])),
        column(
            "TIMESTAMP(12) WITH TIME ZONE",
            As.STRING,
            sql(
                "TIMESTAMP '2031-01-01 00:00:00.999999999999 UTC'",
                "2031-01-01 00:00:00.999999999999 UTC")),
        column(
            "TIME WITH TIME ZONE",
            As.STRING,
            sql("TIME '10:00:00+02:00'", OffsetTime.parse("10:00:00+02:00"))),
        column("INTERVAL DAY TO SECOND", As.STRING, sql("INTERVAL '3' DAY", "3 00:00:00.000")),
        column("JSON", As.STRING, sql("JSON '{\"a\":1}'", "{\"a\":1}")),
        column("IPADDRESS", As.STRING, sql("IPADDRESS '192.0.2.1'", "192.0.2.1")),
        column("ARRAY(INTEGER)", As.STRING, sql("ARRAY[1, 2]", "[1, 2]")),
        column("MAP(VARCHAR, INTEGER)", As.STRING, sql("MAP(ARRAY['a'], ARRAY[1])", "{a=1}")),
        column("ROW(a INTEGER, b INTEGER)", As.STRING, sql("ROW(1, 2)", "{a=1, b=2}")));
  }
}
