package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.PostLoad;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Values that a database computes with otherwise than a row holds them. */
class LaxColumnsTest {
  private static final UUID REF = UUID.fromString("f0000000-0000-4000-8000-0000000000a1");
  private static final String MYSQL_KIND = "dev.pagewright.databases.LaxColumnsTest#mySqlKind";
  private static final String POSTGRESQL = "dev.pagewright.databases.LaxColumnsTest#postgreSql";

  record Priced(int id, BigDecimal price, Long cost) {}

  record Flagged(int id, Boolean flag) {}

  record Stamped(int id, Instant stamp) {}

  @Entity(name = "Lax")
  @Table(name = "lax")
  static class Lax {
    @Id public int id;
    public Boolean flag;
    public LocalDate born;
  }

  @Entity(name = "ScannedLax")
  @Table(name = "lax")
  static class ScannedLax {
    @Id public int id;
    public Boolean flag;
    public LocalDate born;

    @PostLoad
    void keepInServer() {}
  }

  record Named(int id, String word) {}

  private final PagewrightServer server =
      PagewrightServer.builder("lax").tools(LaxColumnsTestTools.of(this)).build();
  private SqlQuery<?> query;

  static List<Database> mySqlKind() {
    return Database.chosen().stream().filter(Database::isMySqlKind).toList();
  }

  static List<Database> postgreSql() {
    return Database.chosen().stream().filter(Database.POSTGRESQL::equals).toList();
  }

  /** Lists prices. */
  @PaginatedTool(name = "priced")
  SqlQuery<Priced> priced() {
    return rows();
  }

  /** Lists flags. */
  @PaginatedTool(name = "flagged")
  SqlQuery<Flagged> flagged() {
    return rows();
  }

  /** Lists instants. */
  @PaginatedTool(name = "stamped")
  SqlQuery<Stamped> stamped() {
    return rows();
  }

  /** Lists entities, computed in the database. */
  @PaginatedTool(name = "entities")
  Specification<Lax> entities() {
    return (root, criteria, builder) -> null;
  }

  /** Lists the same entities, computed in the server. */
  @PaginatedTool(name = "scanned")
  Specification<ScannedLax> scanned() {
    return (root, criteria, builder) -> null;
  }

  /** Lists words. */
  @PaginatedTool(name = "named")
  SqlQuery<Named> named() {
    return rows();
  }

  private <R> SqlQuery<R> rows() {
    return Opaque.retyped(query);
  }

  @AfterEach
  void close() {
    server.close();
  }

  private void store(Database database, String columns, String rows) {
    database.execute(
        "DROP TABLE IF EXISTS lax",
        "CREATE TABLE lax (id INTEGER, " + columns + ")",
        "INSERT INTO lax VALUES " + rows);
    query = SqlQuery.of(database.pool(), "SELECT * FROM lax");
  }

  private String figure(String tool, String question) {
    return json(server, tool + "_aggregate", question).get("items").toString();
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource(POSTGRESQL)
  void aNanIsInNoFigure(Database database) {
    store(
        database,
        "price NUMERIC, cost BIGINT",
        "(1, 2e6, 1), (2, 3e6, 1), (3, 4e6, 1), (4, 'NaN', 2)");
    for (String question :
        List.of(
            "`where`:[`price > 1000000`]",
            "`min`:[`price`]",
            "`group_by`:[`cost`],`sum`:[`price`],`sort`:[`sum_price`],`limit`:1",
            "`group_by`:[`cost`],`having`:[`sum(price) < 0`]")) {
      assertThat(error(server, "priced_aggregate", question)).contains("column price", "NaN");
    }
    assertThat(error(server, "priced", "`where`:[`price > 1000000`],`limit`:1"))
        .contains("column price", "NaN");
    assertThat(figure("priced", "`where`:[`cost = 1`],`sum`:[`price`]")).contains("9000000");
  }

  @ParameterizedTest
  @MethodSource(Database.TYPED)
  void fractionsInAFieldOfWholeNumbersAreInNoFigure(Database database) {
    store(database, "price DECIMAL(9, 2), cost DECIMAL(9, 2)", "(1, 1, 0.5), (2, 1, 0.5)");
    assertThat(error(server, "priced_aggregate", "`sum`:[`cost`]"))
        .contains("column cost", "BigDecimal");
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource(MYSQL_KIND)
  void aDifferenceOfUnsignedColumnsMayBeNegative(Database database) {
    store(database, "price DECIMAL(9, 2) UNSIGNED, cost DECIMAL(9) UNSIGNED", "(1, 5, 10)");
    assertThat(
            json(
                    server,
                    "priced_aggregate",
                    "`group_by`:[`id`],`select`:[`min(price - cost) as low`]")
                .toString())
        .contains("\"low\":-5", "database");
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource(MYSQL_KIND)
  void aComputedBitKeepsItsValue(Database database) {
    store(database, "flag BIT(1)", "(1, 0), (2, 1)");
    for (String flag :
        List.of(
            "COALESCE(flag, flag)",
            "IF(id > 0, flag, NULL)",
            "(SELECT MAX(flag) FROM lax m WHERE m.id = lax.id)",
            "NULLIF(flag, 2)")) {
      query = SqlQuery.of(database.pool(), "SELECT id, " + flag + " AS flag FROM lax");
      assertThat(json(server, "flagged", "").findValuesAsString("flag"))
          .as(flag)
          .containsExactly("false", "true");
      assertThat(figure("flagged", "`where`:[`flag = false`],`max`:[`id`]"))
          .as(flag)
          .contains("\"max_id\":1");
    }
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource(MYSQL_KIND)
  void aZeroTimestampIsAnErrorWhoseFixWorks(Database database) {
    store(database, "x TIMESTAMP NULL", "(1, FROM_UNIXTIME(9)), (2, NULL)");
    database.execute("UPDATE IGNORE lax SET x = '0000-00-00' WHERE id = 2");
    String fix = "IF(MONTH(x) * DAY(x) > 0, x, NULL)";
    try (HikariDataSource pool = database.newPool(1)) {
      pool.setConnectionInitSql("SET time_zone = '+02:00'");
      query = SqlQuery.of(pool, "SELECT id, x AS stamp FROM lax");
      assertThat(error(server, "stamped", "")).contains("column stamp", fix);
      assertThat(error(server, "stamped_aggregate", "`max`:[`stamp`]")).contains(fix);
      query = SqlQuery.of(pool, "SELECT id, " + fix + " AS stamp FROM lax");
      assertThat(figure("stamped", "`min`:[`stamp`]")).contains("1970-01-01T00:00:09Z");
    }
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource(MYSQL_KIND)
  void whatADriverMakesOfAnEntitysValueIsTheSamePushed(Database database) {
    store(database, "flag TINYINT(1), born DATE", "(1, -2, NULL), (2, 0, '2001-02-03')");
    if (database == Database.MARIADB) {
      // MySQL's driver refuses it.
      database.execute("UPDATE IGNORE lax SET born = '0000-00-00' WHERE id = 1");
    }
    try (PagewrightServer entities =
        Entities.inTransaction(
                PagewrightServer.builder("lax").tools(LaxColumnsTestTools.of(this)),
                Entities.factory(database, Lax.class, ScannedLax.class))
            .build()) {
      for (String condition : List.of("flag = false", "born is null")) {
        assertSameAsScan(
            entities,
            "entities",
            "_aggregate",
            arguments("`where`:[`" + condition + "`],`response_format`:`json`"));
      }
    }
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource(MYSQL_KIND)
  void aUuidFindsItsRowAsTextAndAsBytes(Database database) {
    String bytes = "UNHEX(REPLACE(?, '-', ''))";
    store(
        database,
        "word CHAR(36), ref BINARY(16)",
        "(1, '%s', %s)".formatted(REF, bytes.replace("?", "'" + REF + "'")));
    String own = "SELECT id, word FROM lax WHERE ";
    for (SqlQuery<?> finds :
        List.of(
            query.whereIfPresent("ref = ?", REF),
            query.where("word = ? AND `ref` IN (?, ?)", REF, new UUID(0, 0), REF),
            SqlQuery.of(database.pool(), "SELECT * FROM lax l WHERE l.ref = ?", REF),
            SqlQuery.of(database.pool(), own + "ref = " + bytes, REF),
            SqlQuery.of(database.pool(), own + "word = CAST(? AS CHAR)", REF))) {
      query = finds;
      assertThat(json(server, "named", "").get("count").asInt()).isOne();
    }
    query = SqlQuery.of(database.pool(), own + "ref = ?", REF);
    assertThat(error(server, "named", "")).contains(bytes);
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource(POSTGRESQL)
  void textInAnotherEncodingStaysInTheServer(Database database) {
    for (String encoding : List.of("WIN1252", "SQL_ASCII")) {
      database.execute(
          "DROP DATABASE IF EXISTS encoded",
          "CREATE DATABASE encoded TEMPLATE template0 LOCALE_PROVIDER libc LOCALE 'C' ENCODING "
              + encoding);
      DataSource encoded =
          new DriverManagerDataSource(
              database.pool().getJdbcUrl().replace("/postgres?", "/encoded?"));
      query =
          SqlQuery.of(encoded, "SELECT * FROM (VALUES (1, '\u20ac'), (2, '\u00ff')) t (id, word)");
      assertThat(figure("named", "`where`:[`word like '_'`],`max`:[`word`]"))
          .as(encoding)
          .contains("\"row_count\":2", "\u20ac");
    }
  }
}
