package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.testkit.Client.ids;
import static dev.pagewright.testkit.Client.range;
import static dev.pagewright.testkit.TestTool.numbered;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.source.cursor.Cursors;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.FilterType;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CursorsTest {
  private static final String SECRET = "a secret that stored cursors were made with";
  private static final Cursors CURSORS =
      new Cursors(Secret.of(Settings.DEFAULTS.with(Secret.OPTION, SECRET, "test")));
  private static final Cursors.Scope SCOPE = new Cursors.Scope("list_items", "", "{}", "", null);

  private final TestTool tool =
      Shape.KEYSET
          .tool(numbered(30))
          .define(
              definition ->
                  definition
                      .sortable("id", "id")
                      .key("id", "id")
                      .filters(
                          Filter.optional("color", FilterType.of(String.class)),
                          Filter.withDefault("price", FilterType.of(BigDecimal.class), "1.5"),
                          Filter.optional("tags", FilterType.setOf(FilterType.of(String.class)))));
  private final Client client = new Client(tool.server().secret(SECRET));
  private final String cursor =
      client.page("`color`:`red`,`tags`:[`a`,`b`],`limit`:3").get("next_cursor").asString();

  private static String pageTwo(String cursor) {
    return "`color`:`red`,`tags`:[`a`,`b`],`cursor`:`" + cursor + "`";
  }

  @Test
  void goesOnWhateverTheSpellingOrderAndLimit() {
    String arguments =
        "`limit`:2,`cursor`:` "
            + cursor
            + " `,`tags`:[`b`,`a`],`price`:`1.50`,`color`:`red `,`fields`:[`id`],`sort`:[`id`]";
    assertThat(ids(client.page(arguments))).isEqualTo(range(4, 5));
  }

  @Test
  void saysWhichOfFiltersAndSortChanged() {
    assertThat(client.error(pageTwo(cursor).replace("red", "blue")))
        .contains("other filters", "start again");
    assertThat(client.error(pageTwo(cursor) + ",`sort`:[`-id`]"))
        .contains("another sort", "start again");
  }

  @Test
  void refusesAnyChangedCharacter() {
    for (int i = 0; i < cursor.length(); i++) {
      String changed =
          cursor.substring(0, i) + (cursor.charAt(i) == 'A' ? 'B' : 'A') + cursor.substring(i + 1);
      assertThat(client.error(pageTwo(changed))).contains("it was changed", "start again");
      assertThat(client.error(pageTwo(cursor.substring(0, i) + "."))).contains("it was changed");
    }
  }

  @Test
  void opensOnlyForTheSameSecretToolAndCaller() {
    assertThat(ids(new Client(tool.server().secret(SECRET)).page(pageTwo(cursor)))).startsWith(4L);
    assertThat(tool.client().error(pageTwo(cursor))).contains("before the server restarted");
    String sealed = CURSORS.seal(new Position.After(Key.of(1L)), SCOPE);
    for (Cursors.Scope other :
        List.of(
            new Cursors.Scope("other", "", "{}", "", null),
            new Cursors.Scope("list_items", "other", "{}", "", null))) {
      assertThatThrownBy(() -> CURSORS.open(sealed, other, null))
          .hasMessageContaining("another tool or caller");
    }
  }

  @Test
  void hidesTheBackendsToken() {
    String sealed = CURSORS.seal(new Position.Token("backend-token", 0, 5), SCOPE);
    assertThat(new String(Base64.getUrlDecoder().decode(sealed), US_ASCII))
        .doesNotContain("backend");
  }

  @Test
  void aNumberKeyTakesAtMost64UrlSafeCharacters() {
    for (Key key :
        List.of(
            Key.of(Long.MIN_VALUE),
            Key.of(-Double.MAX_VALUE),
            Key.of(new BigDecimal("9".repeat(24) + ".99")),
            Key.named(Map.of("id", Long.MAX_VALUE)))) {
      assertThat(CURSORS.seal(new Position.After(key), SCOPE)).matches("[\\w-]{1,64}");
    }
  }

  @Test
  void aCursorsLengthDoesNotShowItsKeys() {
    assertThat(IntStream.range(0, 60).map(length -> sealedLength(Key.of("x".repeat(length)))))
        .containsOnly(sealedLength(Key.of("")));
    assertThat(IntStream.range(0, 1000).map(n -> sealedLength(Key.of("x".repeat(n)))).distinct())
        .hasSize(5);
    assertThat(sealedLength(Key.of(1L))).isEqualTo(sealedLength(Key.of(Long.MAX_VALUE)));
    assertThat(CURSORS.seal(new Position.Token("a", 0, 5), SCOPE))
        .hasSameSizeAs(CURSORS.seal(new Position.Token("a".repeat(50), 0, 5), SCOPE));
  }

  private static int sealedLength(Key key) {
    return CURSORS.seal(new Position.After(key), SCOPE).length();
  }

  private static Key everyType() {
    Instant instant = Instant.parse("2031-01-31T17:00:00.123456789Z");
    ZonedDateTime zoned = instant.atZone(ZoneId.of("Europe/Paris"));
    return Key.of(
        (byte) -1,
        (short) 2,
        3,
        -4L,
        5.1f,
        6.1,
        true,
        'c',
        "t\u00e9xt",
        BigInteger.TEN.pow(30),
        new BigDecimal("0.10"),
        new UUID(1, 2),
        DayOfWeek.MONDAY,
        new byte[] {1, 2},
        Date.from(instant),
        Timestamp.from(instant),
        new java.sql.Date(86_400_000),
        new java.sql.Time(1000),
        instant,
        zoned,
        zoned.toOffsetDateTime(),
        zoned.toLocalDateTime(),
        zoned.toLocalDate(),
        zoned.toLocalTime(),
        zoned.toOffsetDateTime().toOffsetTime(),
        Year.of(2031),
        YearMonth.of(2031, 1),
        Duration.ofMinutes(90));
  }

  @Test
  void keyValuesKeepTheirJavaTypes() {
    Position.After opened =
        (Position.After)
            CURSORS.open(CURSORS.seal(new Position.After(everyType()), SCOPE), SCOPE, null);
    assertThat(opened.key()).isEqualTo(everyType());
    assertThat(Stream.of(opened.key().toArray()).map(Object::getClass).toList())
        .isEqualTo(Stream.of(everyType().toArray()).map(Object::getClass).toList());
  }

  /** These texts were made once, in format 1. Every later release must open them as they are. */
  @Test
  void opensCursorsOfFormat1() {
    assertThat(ids(client.page(pageTwo("AdlvAT8SqOXcE71dpRadwREY9MJSUc4MMwfiMYLnRRIjAg"))))
        .startsWith(4L);
    assertThat(CURSORS.open("AZ_4dqDt1N_gLxFiO7PMV2IWHtfVF4CAd1WvQzbvp-uiCQRaBWmO", SCOPE, null))
        .isEqualTo(new Position.Token("next", 3, 10));
    Cursors.Scope ofCaller =
        new Cursors.Scope(
            "list_items", Call.ownerOf(new Caller("issuer", "subject", Set.of())), "{}", "", null);
    assertThat(CURSORS.open("AUlod1oXO4B6Ot-EmIVPIXdUnyzJ8ZlUAqHBOE4KPT6VKqUvrg", ofCaller, null))
        .isEqualTo(new Position.After(Key.named(Map.of("id", 7))));
    assertThat(
            CURSORS.open(
                "AaldoD618uNMvKUojc2IxcNTiKvyJuW--Tpj9MyAP5NGhppEL7HkxYYzOr4Ddua_rlK9cxeN_wuQ5RXp"
                    + "tOTqGLnL86rty_b0iLAaNCg2vdWLAnHxgdZo9eqNfSM3f-nOtIJMFvOg3YBSjONupx7Vd01xXMU9GauS"
                    + "CVku0B1tuMnDvRyKikns9HNk3iwapvxCEiPRYfXAUv70LVPZJAE5cHK3BV7solkE5bXfwrTtn8pdjfyF"
                    + "Be-wPt63vZD34XjNdRSlHU-ChBdZBfgogXxa9vegSVH9LzTcMWjwF-52YJZV5uLZ4_Wu6F-QlbKoEQMM"
                    + "7fGedz7qHOBqfwzlbM4K9Wx5RYpBBL7O4kfSSLK9gE9_jgvjnIgBTxh3fBxwNtBJolH8-24r5LP8YeVx"
                    + "hMRO1vwS9r98hnZbWdqpGDPjVp1H66EJokgMhqiGIPut6fKj44SMONWKDSgKkhph449AOdt-e7CiNJ2F"
                    + "xm3baND_s_Ik11gENA5LUaY1Ycw-yqWFZCnmaksW-64erHe2YKlxbPBtifTDqRy40N9Lnu1bLba7HnFa"
                    + "qn9VfCFGWH1477zWEk35IwYQ19p3DCXpq_8I",
                SCOPE,
                null))
        .isEqualTo(new Position.After(everyType()));
  }

  /** These were made once, in format 2. */
  @Test
  void opensCursorsOfFormat2() {
    assertThat(
            CURSORS.open(
                "AvfEunnVgB8PGNccw9qpfKsI1Tn8Arwt8wdrcebi0fXrTQuVpA6PTTzwcos9P7Tx", SCOPE, null))
        .isEqualTo(new Position.Offset(40));
    assertThat(
            CURSORS.open(
                "ArH6byJ3Pj-MbXKPQ2ydTtTPdlYYtvz969ng7iVoxlh8m2EAGM_cmHnzhK9T9KFN", SCOPE, null))
        .isEqualTo(new Position.After(Key.of(3L)));
    assertThat(
            CURSORS.open(
                "AiNisZAhRVINVvVoLOwKal1_PlUVLqUGCj8I91lKAPFyqUvpFty6sQQcpK-vrc4h"
                    + "VMSOQlfJm9sU6CPJri42zIjYi567FZiHo2lJLR37j4ZezT-4FcjR8m6LsfQsmpY",
                SCOPE,
                null))
        .isEqualTo(new Position.After(Key.named(Map.of("town", "Oslo")), 1350));
    assertThat(
            CURSORS.open(
                "AvutzpTu3lZQCsQrmT45ovF9u_N6ZhUSILWc-z5oEqu_BiqkKsxx3DeWBu0WZLBz"
                    + "1gRAPvaYJtbnR3QArbTlk-wHV-131entmgJfLnOx13N5Lr_9F_lPU6DKM2-PdH0",
                SCOPE,
                null))
        .isEqualTo(new Position.Token("next", 3, 10));
  }
}
