package dev.pagewright.databases;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;

/** The databases under test. The address of a server is in the variable {@code NAME_URL}. */
enum Database {
  H2(
      "ENUM('OPEN', 'PAID', 'DRAFT')",
      "DECIMAL(14, 4)",
      "TIMESTAMP(6) WITH TIME ZONE",
      "TIMESTAMP(6)",
      "information_schema.sessions WHERE executing_statement"),
  SQLITE("TEXT COLLATE NOCASE", "DECIMAL(14, 4)", "DATETIME", "DATETIME", null),
  POSTGRESQL(
      "reading_state",
      "NUMERIC",
      "TIMESTAMPTZ",
      "TIMESTAMP",
      "pg_stat_activity WHERE state = 'active' AND query"),
  MYSQL(
      "ENUM('OPEN', 'PAID', 'DRAFT')",
      "DECIMAL(14, 4)",
      "DATETIME(6)",
      "DATETIME(6)",
      "information_schema.processlist WHERE info"),
  MARIADB(
      "ENUM('OPEN', 'PAID', 'DRAFT')",
      "DECIMAL(14, 4)",
      "DATETIME(6)",
      "DATETIME(6)",
      "information_schema.processlist WHERE info"),
  TRINO(
      "VARCHAR",
      "DECIMAL(14, 4)",
      "TIMESTAMP(6) WITH TIME ZONE",
      "TIMESTAMP(6)",
      "system.runtime.queries WHERE state = 'RUNNING' AND query");

  static final String CHOSEN = "dev.pagewright.databases.Database#chosen";
  static final String WITH_HIBERNATE = "dev.pagewright.databases.Database#withHibernate";
  static final String WITH_TRANSACTIONS = "dev.pagewright.databases.Database#withTransactions";
  static final String TYPED = "dev.pagewright.databases.Database#typed";
  static final String SERVERS = "dev.pagewright.databases.Database#servers";

  private static final Map<Database, HikariDataSource> POOLS = new EnumMap<>(Database.class);

  final String enumType;
  final String decimalType;
  final String instantType;
  final String localTimeType;
  private final String runningStatements;

  Database(
      String enumType,
      String decimalType,
      String instantType,
      String localTimeType,
      String runningStatements) {
    this.enumType = enumType;
    this.decimalType = decimalType;
    this.instantType = instantType;
    this.localTimeType = localTimeType;
    this.runningStatements = runningStatements;
  }

  static List<Database> chosen() {
    return Stream.of(System.getProperty("databases", "H2").split(","))
        .filter(name -> !name.equals("DUCKDB")) // It has no dialect.
        .map(Database::valueOf)
        .toList();
  }

  static List<Database> withTransactions() {
    return chosen().stream().filter(database -> database != TRINO).toList();
  }

  static List<Database> withHibernate() {
    return withTransactions().stream().filter(database -> database != SQLITE).toList();
  }

  /** Returns those whose columns have types for times and decimals. */
  static List<Database> typed() {
    return chosen().stream().filter(database -> database != SQLITE).toList();
  }

  /** Returns those of Hibernate that run in a process of their own. */
  static List<Database> servers() {
    return withHibernate().stream().filter(database -> database != H2).toList();
  }

  /** Returns a table of the numbers from 1 on, in the column {@code n}. */
  String numbers(int count) {
    String digits =
        "(SELECT 0 AS d UNION ALL SELECT "
            + String.join(" UNION ALL SELECT ", "123456789".split(""))
            + ")";
    return "(SELECT 1 + a.d + 10 * b.d + 100 * c.d + 1000 * e.d AS n FROM %1$s a, %1$s b, %1$s c, %1$s e ORDER BY n LIMIT %2$d) numbers"
        .formatted(digits, count);
  }

  boolean isMySqlKind() {
    return this == MYSQL || this == MARIADB;
  }

  /** Returns the shared pool, with the tables of {@link Readings} filled. */
  HikariDataSource pool() {
    if (!POOLS.containsKey(this)) {
      POOLS.put(this, newPool(4));
      Readings.store(this);
    }
    return POOLS.get(this);
  }

  HikariDataSource newPool(int size) {
    HikariDataSource pool = new HikariDataSource();
    pool.setJdbcUrl(
        switch (this) {
          case H2 -> "jdbc:h2:mem:tests;DB_CLOSE_DELAY=-1";
          case SQLITE -> "jdbc:sqlite:file:/tests?vfs=memdb";
          default -> requireNonNull(System.getenv(this + "_URL"), this + "_URL");
        });
    pool.setMaximumPoolSize(size);
    return pool;
  }

  void execute(String... statements) {
    Stream.of(statements).forEach(new JdbcTemplate(pool())::execute);
  }

  /** Returns how many other statements with this number in their text the database is running. */
  int running(int mark) {
    if (this == SQLITE) {
      // Its statement runs in the thread that holds the connection.
      return pool().getHikariPoolMXBean().getActiveConnections();
    }
    String others = " LIKE CONCAT('%" + mark / 10 + "', '" + mark % 10 + "%')";
    return new JdbcTemplate(pool())
        .queryForObject("SELECT COUNT(*) FROM " + runningStatements + others, Integer.class);
  }

  /** Writes a value into SQL, so that what is stored owes nothing to a driver's conversions. */
  String literal(Object value) {
    if (value instanceof String || value instanceof Enum) {
      String text = value.toString().replace("'", "''");
      return "'" + (isMySqlKind() ? text.replace("\\", "\\\\") : text) + "'";
    } else if (this == SQLITE && value instanceof Temporal) {
      return literal(value.toString());
    } else if (value instanceof LocalDate) {
      return "DATE '" + value + "'";
    } else if (value instanceof LocalDateTime time) {
      return "TIMESTAMP '"
          + DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSS").format(time)
          + "'";
    } else if (value instanceof Instant instant) {
      String utc = literal(LocalDateTime.ofInstant(instant, ZoneOffset.UTC));
      String zoned = utc.replaceFirst("'$", "+00:00'");
      return isMySqlKind()
          ? utc
          : this == TRINO ? zoned : zoned.replace("TIMESTAMP", "TIMESTAMP WITH TIME ZONE");
    }
    return value instanceof BigDecimal number ? number.toPlainString() : String.valueOf(value);
  }
}
