package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.MapWriter;
import dev.pagewright.testkit.TestTool;
import dev.pagewright.testkit.plans.Dice;
import dev.pagewright.testkit.plans.RandomPlan;
import dev.pagewright.testkit.plans.RandomPlans;
import dev.pagewright.testkit.plans.RandomRows;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Any text in an argument gets an answer or a refusal: never an incident, a hang or a flood. {@code
 * -Dfuzz.seconds=600} makes it a long run.
 */
class AnyTextTest {
  private static final int CALLS = 3_000;
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final int MAX_ERROR_CHARS = 50_000;
  private static final List<String> ARGUMENTS =
      List.of("where", "group_by", "select", "having", "sort", "max");
  private static final Pattern TOKEN = Pattern.compile("'[^']*'|[\\w.]+(?:-\\w+)*|\\S");
  private static final List<String> NAMES =
      List.of(
          "id word state flag n d ratio born seen_at local_at tags lines lines.price lines.product clock took term year month uuid owner owner.name extra row_count k0 c1 sum_d today"
              .split(" "));
  private static final List<String> VALUES =
      List.of(
          "null true 0 -1 2 0.5 1e999 1e-999 99999999999999999999 2031 2031-01 2031-Q1 2031-13-45 9999-12-31 0000-01-01 10:30 2031-01-01T10:00+18:00 '' 'a' '%' '\\' '1' 'NaN' 'PT1H' 'P1D' 'month' 'hour' \"word\" `n` *"
              .split(" "));
  private static final List<String> FORMS =
      List.of(
          "? = ?|? != ?|? < ?|? + ?|? - ?|? * ?|? / ?|? % ?|-?|(?)|not ?|? and ?|? or ?|? in (?, ?)|? between ? and ?|? like ? escape ?|? contains ?|? is null|? is true|?:week|?:quarter|?::text|cast(? as int)|cast(? as date)|cast(? as time)|cast(? as timestamp)|cast(? as timestamptz)|cast(? as decimal(9, ?))|case when ? then ? else ? end|case ? when ? then ? end|coalesce(?, ?)|nullif(?, ?)|any(?)|round(?, ?)|abs(?)|floor(?)|upper(?)|length(?)|substring(?, ?, ?)|split_part(?, ?, ?)|date(?)|year(?)|week(?)|hour(?)|epoch(?)|date_trunc(?, ?)|? + interval '3 hours'|? - interval '999999999 years'|interval '2 days'|sum(?)|avg(?)|min(?)|count(?)|count(distinct ?)|median(?)|percentile(?, ?)|max(?) filter (where ?)|now()|position(? in ?)|replace(?, ?, ?)|left(?, ?)|right(?, ?)|concat(?, ?)|greatest(?, ?)|least(?, ?, ?)|stddev(?)|var_pop(?)|string_agg(?, ',')|string_agg(distinct ?, ?)|string_agg(?, '' order by ? desc)|rank() over (order by ?)|dense_rank() over (partition by ? order by ? desc, ?)|row_number() over ()|lag(?) over (order by ?)|lead(?, ?, ?) over ()|avg(?) over (order by ? rows between 1 preceding and 2 following)|median(row_count) over (partition by ? rows ? preceding)|max(?) over (order by ? range unbounded preceding)|sum(?) over ()|? as k0"
              .split("\\|"));
  private static final String SIGNS =
      "'\"`()[],;:.%_\\|&=<>!-+*/ \n\0\u00a0\u0130\u0662\ud83d\ude00";

  private final LogCapture log = new LogCapture();
  private final PagewrightServer server = TestTool.over(rows()).fields(fields()).server().build();
  private final Dice dice = new Dice(12);

  private static Field[] fields() {
    return Stream.concat(
            Stream.of(RandomRows.fields(true)),
            Stream.of(
                Field.of("clock", FieldType.TIME),
                Field.of("took", FieldType.DURATION),
                Field.of("term", FieldType.PERIOD),
                Field.of("year", FieldType.YEAR),
                Field.of("month", FieldType.YEAR_MONTH),
                Field.of("uuid", FieldType.UUID),
                Field.object("owner", new MapWriter(Field.of("name", FieldType.TEXT))),
                Field.of("extra", FieldType.COMPOUND)))
        .toArray(Field[]::new);
  }

  /** Usual rows, and two at the ends of each type. */
  private static List<Map<String, Object>> rows() {
    List<Map<String, Object>> rows = new ArrayList<>(new RandomRows(1, true).next(6));
    rows.add(
        row(
            "id",
            7L,
            "word",
            "\ud83d\ude00\ud83d",
            "n",
            Long.MAX_VALUE,
            "d",
            new BigDecimal("1E+400"),
            "ratio",
            Double.NaN,
            "born",
            LocalDate.MAX,
            "seen_at",
            OffsetDateTime.MAX,
            "local_at",
            LocalDateTime.MAX,
            "clock",
            LocalTime.MAX,
            "took",
            Duration.ofSeconds(Long.MAX_VALUE),
            "term",
            Period.ofDays(1),
            "year",
            Year.of(Year.MAX_VALUE),
            "month",
            YearMonth.of(2031, 1),
            "uuid",
            new UUID(0, 1),
            "owner",
            row("name", "a"),
            "extra",
            Map.of("a", 1)));
    rows.add(
        row(
            "id",
            8L,
            "word",
            "12",
            "n",
            Long.MIN_VALUE,
            "d",
            new BigDecimal("-1E-400"),
            "ratio",
            Double.NEGATIVE_INFINITY,
            "born",
            LocalDate.MIN,
            "seen_at",
            Instant.MIN,
            "local_at",
            LocalDateTime.MIN,
            "clock",
            LocalTime.MIN,
            "took",
            Duration.ofNanos(-1),
            "term",
            Period.ofMonths(1),
            "year",
            Year.of(0),
            "month",
            YearMonth.of(-5, 1),
            "uuid",
            new UUID(-1, 1),
            "owner",
            row(),
            "extra",
            5));
    return rows;
  }

  @AfterEach
  void close() {
    server.close();
    log.close();
  }

  private ToolResult call(String suffix, Map<String, ?> arguments) {
    long start = System.nanoTime();
    ToolResult result = server.call(TestTool.NAME + suffix, arguments);
    if (result.text().contains("(incident ")) {
      throw new AssertionError(
          "%.2000s gives %s".formatted(arguments, log.lines().get(log.lines().size() - 1)));
    }
    assertThat(Duration.ofNanos(System.nanoTime() - start))
        .as("%.2000s", arguments)
        .isLessThan(PATIENCE);
    if (result.isError()) {
      assertThat(result.text().length()).as("%.2000s", arguments).isLessThan(MAX_ERROR_CHARS);
    }
    return result;
  }

  @Test
  @Timeout(value = 3600)
  void generatedText() {
    Instant end = Instant.now().plusSeconds(Long.getLong("fuzz.seconds", 0));
    RandomPlans plans = new RandomPlans(12, true);
    long calls = 0;
    long answered = 0;
    for (; calls < CALLS || Instant.now().isBefore(end); calls++) {
      answered += nextCall(plans).isError() ? 0 : 1;
    }

    assertThat(answered).as("answers among %d calls", calls).isBetween(calls / 20, calls / 2);
  }

  private ToolResult nextCall(RandomPlans plans) {
    if (dice.oneIn(3)) {
      RandomPlan plan = plans.next();
      Map<String, Object> arguments = new HashMap<>(plan.arguments());
      arguments.computeIfPresent(
          dice.pick(ARGUMENTS),
          (name, items) -> ((List<?>) items).stream().map(item -> mutated((String) item)).toList());
      return call(plan.suffix(), arguments);
    }
    String text = dice.oneIn(4) ? mutated(expression(2)) : expression(dice.between(1, 3));
    String argument = dice.pick(ARGUMENTS);
    String suffix =
        argument.equals("where") ? dice.pick("", "_aggregate", "_export") : "_aggregate";
    Map<String, Object> arguments =
        new HashMap<>(Map.of(argument, dice.oneIn(8) ? text : List.of(text)));
    if (suffix.equals("_aggregate") && dice.oneIn(2)) {
      arguments.putIfAbsent("group_by", List.of(dice.pick(NAMES)));
      arguments.put("time_zone", dice.pick("Pacific/Kiritimati", "-18:00"));
      arguments.put("fill_gaps", dice.oneIn(4));
    }
    return call(suffix, arguments);
  }

  /** Returns what parses, with no regard for types. */
  private String expression(int depth) {
    if (depth == 0 || dice.oneIn(5)) {
      return dice.pick(dice.oneIn(3) ? VALUES : NAMES);
    }
    String form = dice.oneIn(20) ? "? || ?" : dice.pick(FORMS);
    StringBuilder text = new StringBuilder();
    form.chars()
        .forEach(c -> text.append(c == '?' ? expression(depth - 1) : Character.toString(c)));
    return text.toString();
  }

  private String mutated(String text) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(text).results().map(MatchResult::group).toList());
    int place = dice.between(0, tokens.size() - 1);
    switch (dice.between(0, 4)) {
      case 0 -> tokens.remove(place);
      case 1 -> tokens.add(place, dice.pick(tokens));
      case 2 ->
          tokens.add(place, String.valueOf(SIGNS.charAt(dice.between(0, SIGNS.length() - 1))));
      default -> tokens.set(place, expression(dice.between(0, 1)));
    }
    return String.join(dice.oneIn(6) ? "" : " ", tokens);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "(#n#)",
        "not #flag#",
        "-#n#",
        "abs(#n#)",
        "#n# + 1",
        "#n# * n",
        "#flag# or flag",
        "#word# || word",
        "#born#::date",
        "coalesce(#n#, 1)",
        "nullif(#n#, 1)",
        "(#n# between 1 and 2) is true",
        "case #n# when 1 then 1 when 2 then 2 end",
        "any(#tags = a#)",
        "sum(#n#) over ()",
        "rank() over (order by #n#)",
        "position(#word# in word)",
        "concat(#word#, word)",
        "#n in (1#, 1",
        "#word like '#%_",
        "#word = a# and ",
        "9#9#9",
        "'#'#'",
        " #a# ",
        "a.#a#:a"
      })
  void longRepetitions(String before, String core, String after) {
    String left = before == null ? "" : before;
    String right = after == null ? "" : after;
    for (int count : List.of(20, 60, 60_000 / (left + right).length())) {
      String text = left.repeat(count) + core + right.repeat(count);
      for (String argument : List.of("where", "group_by", "select")) {
        assertThat(call("_aggregate", Map.of(argument, List.of(text))).text())
            .containsAnyOf(
                "Exact over", "Invalid arguments", "where compares", "which is the limit");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"sum(id), *, 2000 digits", "min(state), ||, 100000 characters"})
  void aColumnThatDoublesInEachItemMeetsALimit(String first, String sign, String limit) {
    List<String> select = new ArrayList<>(List.of(first + " as c0"));
    IntStream.range(0, 60)
        .forEach(i -> select.add("c%1$d %2$s c%1$d as c%3$d".formatted(i, sign, i + 1)));

    assertThat(call("_aggregate", Map.of("select", select)).text()).contains(limit);
  }

  @Test
  void unknownNamesAmongManyLongOnesAreRefusedInTime() {
    String longName = "a".repeat(60_000);
    assertThat(
            call("_aggregate", Map.of("select", List.of("count(n) as " + longName, longName + "b")))
                .text())
        .contains("is unknown");

    List<String> columns = IntStream.range(0, 1000).mapToObj(i -> "1 as column_" + i).toList();
    List<String> unknown = IntStream.range(0, 10_000).mapToObj(i -> "colunm_" + i).toList();
    assertThat(server.call(Client.AGGREGATE, Map.of("select", columns, "having", unknown)).text())
        .contains("Did you mean column_0?");
  }

  @Test
  @Tag("slow")
  void theMostItemsGetAnAnswerOrALimit() {
    for (String argument : ARGUMENTS) {
      String form =
          argument.equals("having") || argument.equals("select") || argument.equals("sort")
              ? "sum(id + %d) > 0"
              : "word = 'a%d'";
      List<String> items = IntStream.range(0, 10_000).mapToObj(form::formatted).toList();
      assertThat(call("_aggregate", Map.of(argument, items)).text())
          .containsAnyOf("Exact", "limit", "expected");
    }
  }
}
