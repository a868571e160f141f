package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.Client.AGGREGATE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.jdbc.TimestampUtils;
import tools.jackson.databind.JsonNode;

/** Times at the ends of their range, and numbers with vast exponents. */
class ExtremeValuesTest {
  private static final OffsetDateTime NOON = OffsetDateTime.parse("2031-06-15T12:00:00Z");
  private static final List<String> ZONES =
      List.of("UTC", "Europe/Paris", "America/Los_Angeles", "+18:00", "-18:00");

  private interface Parser {
    Object parse(byte[] text) throws SQLException;
  }

  /** What PostgreSQL's driver, or a mapper after it, makes of -infinity and infinity. */
  static Stream<Arguments> infinities() throws SQLException {
    TimestampUtils driver = new TimestampUtils(false, () -> TimeZone.getTimeZone("UTC"));
    return Stream.of(
        parsed(FieldType.DATE, NOON.toLocalDate(), driver::toLocalDate),
        parsed(FieldType.DATE_TIME, NOON.toLocalDateTime(), driver::toLocalDateTime),
        parsed(FieldType.INSTANT, NOON, driver::toOffsetDateTime),
        parsed(
            FieldType.INSTANT,
            NOON.toZonedDateTime(),
            text -> driver.toOffsetDateTime(text).toZonedDateTime()),
        parsed(
            FieldType.INSTANT, NOON.toInstant(), text -> driver.toOffsetDateTime(text).toInstant()),
        parsed(
            FieldType.INSTANT,
            NOON.toInstant(),
            text -> driver.toLocalDateTime(text).toInstant(ZoneOffset.UTC)),
        parsed(
            FieldType.INSTANT,
            NOON.toInstant(),
            text -> driver.toTimestamp(null, text).toInstant()),
        arguments(FieldType.INSTANT, Instant.MIN, NOON.toInstant(), Instant.MAX));
  }

  private static Arguments parsed(FieldType type, Object middle, Parser parser)
      throws SQLException {
    return arguments(
        type,
        parser.parse("-infinity".getBytes(UTF_8)),
        middle,
        parser.parse("infinity".getBytes(UTF_8)));
  }

  private static List<String> column(JsonNode answer, String name) {
    return answer.get("items").valueStream().map(item -> item.get(name).asString()).toList();
  }

  private static long count(Client client, String where) {
    return client.aggregate("`where`:`" + where + "`").at("/items/0/row_count").asLong();
  }

  @ParameterizedTest
  @MethodSource("infinities")
  void infiniteTimesComeBeforeAndAfterAllOthersInEveryZone(
      FieldType type, Object first, Object middle, Object last) {
    for (String zone : ZONES) {
      TestTool tool = TestTool.values(type, last, first, last, middle, first, last);
      Client client = new Client(tool.server().timeZone(ZoneId.of(zone)));

      assertThat(count(client, "v<2031-01-01")).as(zone).isEqualTo(2);
      assertThat(count(client, "v>2032-01-01")).as(zone).isEqualTo(3);
      assertThat(count(client, "v!=2030-01-01")).as(zone).isEqualTo(6);
      assertThat(count(client, "v<=+999999999-12-31")).as(zone).isEqualTo(6);
      assertThat(client.export("`where`:`v>=2031-01-01`").get("count").asInt()).isEqualTo(4);
      for (String unit : List.of("", ":year", ":month", ":day")) {
        String groupBy = "`group_by`:`v" + unit + "`";
        assertThat(column(client.aggregate(groupBy), "row_count")).containsExactly("2", "1", "3");
        assertThat(client.text(AGGREGATE, groupBy)).contains("3 groups");
      }
    }
  }

  @ParameterizedTest
  @MethodSource("infinities")
  void infiniteTimesReadAlikeInEveryFormat(
      FieldType type, Object first, Object middle, Object last, @TempDir Path folder)
      throws IOException {
    Client client =
        new Client(TestTool.values(type, first, middle, last).server().exportDir(folder));
    List<String> texts = column(client.page(""), "v");
    JsonNode figures = client.aggregate("`min`:`v`,`max`:`v`,`count_distinct`:`v`");
    Path csv = Path.of(client.export("`output`:`csv`").get("path").asString());

    assertThat(texts.get(0)).matches("-\\d{9,10}-.*");
    assertThat(texts.get(2)).matches("\\+\\d{9,10}-.*");
    assertThat(column(figures, "min_v")).containsExactly(texts.get(0));
    assertThat(column(figures, "max_v")).containsExactly(texts.get(2));
    assertThat(column(figures, "count_distinct_v")).containsExactly("3");
    assertThat(client.markdown("")).contains(texts);
    assertThat(Files.readAllLines(csv)).containsSequence(texts);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1E+99999999", "-1E-99999999", "0E-99999999", "1E+2147483647"})
  void aNumberWhoseSumWouldTakeMillionsOfDigitsIsRefused(String number) {
    Client client =
        TestTool.values(FieldType.DECIMAL, BigDecimal.ONE, new BigDecimal(number)).client();

    for (String function : List.of("sum", "avg")) {
      assertThat(client.error(AGGREGATE, "`" + function + "`:`v`"))
          .contains(function + "_v", "exponent", "where");
      assertThat(client.text(AGGREGATE, "`" + function + "`:`v`,`where`:`v=1`")).contains("| 1 |");
    }
  }

  @Test
  void theWidestNumbersOfPostgresqlAreAddedExactly() {
    BigDecimal[] numbers = {new BigDecimal("1E+131071"), new BigDecimal("1E-16383")};

    assertThat(
            TestTool.values(FieldType.DECIMAL, (Object[]) numbers)
                .client()
                .text(AGGREGATE, "`sum`:`v`"))
        .contains("| 1" + "0".repeat(131071) + "." + "0".repeat(16382) + "1 |");
  }

  @Test
  void vastExponentsAreGroupedAndComparedWithoutWritingThemOut() {
    Client client =
        TestTool.values(
                FieldType.DECIMAL,
                new BigDecimal(BigInteger.valueOf(100), Integer.MIN_VALUE + 1),
                new BigDecimal("1E+99999999"),
                new BigDecimal("10E+99999998"),
                BigDecimal.ONE,
                new BigDecimal("1E-99999999"),
                new BigDecimal("0E-99999999"),
                BigDecimal.ZERO)
            .client();

    assertThat(client.text(AGGREGATE, "`group_by`:`v`"))
        .contains("| 0E-99999999 | 2 |\n| 1E-99999999 | 1 |\n| 1 | 1 |\n| 1E+99999999 | 2 |\n");
    assertThat(client.text(AGGREGATE, "`max`:`v`,`count_distinct`:`v`"))
        .contains("| 7 | 1.00E+2147483649 | 5 |");
    assertThat(count(client, "v>0")).isEqualTo(5);
    assertThat(count(client, "v<0.5")).isEqualTo(3);
  }

  @Test
  void aNumberWithManyZerosIsOneGroupWithItsShortForm() {
    Client client =
        TestTool.values(
                FieldType.DECIMAL,
                new BigDecimal("1E+5000"),
                new BigDecimal(BigInteger.TEN.pow(5000)))
            .client();

    assertThat(client.text(AGGREGATE, "`group_by`:`v`")).contains("| 1E+5000 | 2 |");
  }

  @Test
  void infinityIsBeyondNumbersTooLargeForADouble() {
    Client client =
        TestTool.values(FieldType.FLOATING, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1.0)
            .client();

    assertThat(count(client, "v>1e400")).isEqualTo(1);
    assertThat(count(client, "v=-1e400")).isZero();
  }
}
