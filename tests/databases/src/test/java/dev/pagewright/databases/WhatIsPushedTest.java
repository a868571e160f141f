package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Says for each kind of plan which of its steps are left to the server. All others are pushed. */
class WhatIsPushedTest {
  private static final Map<String, String> STEPS =
      Map.of(
          "a condition",
          "where",
          "the sort",
          "sort",
          "the groups",
          "groups",
          "having and the top groups",
          "top");
  private static final Pattern LEFT = Pattern.compile(" leaves (.*) to the server, as ");
  private static final Pattern LIMITED =
      Pattern.compile(" runs: .*(FETCH NEXT|FETCH FIRST|LIMIT) (?!1\\b|10001)");

  /** The tool, what is left, the databases that differ and what they leave, and the arguments. */
  private static final String KINDS =
      """
      page      |              |                     | `limit`:5
      page      |              |                     | `where`:[`id > 3`,`word != 'a'`]
      page      |              |                     | `where`:[`word in ('a', 'b') or note is null`]
      page      |              |                     | `where`:[`year(born) = 2031`],`offset`:2
      page      |              | SQLITE where        | `where`:[`word like 'a%'`]
      page      |              | SQLITE where        | `where`:[`d between 1 and 2`]
      page      |              | SQLITE where        | `where`:[`seen_at >= 2031-03-30`]
      page      |              |                     | `sort`:[`-word`,`born`]
      page      | where        |                     | `where`:[`id > 3`,`length(word) = 1`]
      page      |              |                     | `where`:[`id * 2 > 3`]
      page      |              | SQLITE where        | `where`:[`word contains 'A'`]
      page      |              | SQLITE TRINO sort   | `where`:[`id > 3`],`sort`:[`ratio`]
      page      |              | SQLITE TRINO where  | `where`:[`ratio between 0.1 and 2.5 or ratio in (0, -1)`]
      page      | where        | POSTGRESQL          | `where`:[`id / 3 > 2`]
      page      |              |                     | `where`:[`case when flag then id else 0 end > 3`]
      export    |              |                     | `where`:[`id > 3`]
      export    | where        |                     | `where`:[`upper(word) = 'A'`]
      aggregate |              |                     | `sum`:[`id`],`avg`:[`id`],`max`:[`born`]
      aggregate |              | SQLITE groups       | `sum`:[`d`],`min`:[`seen_at`]
      aggregate |              |                     | `where`:[`flag`],`group_by`:[`state`],`count_distinct`:[`word`]
      aggregate |              |                     | `group_by`:[`born:quarter`,`due:week`]
      aggregate |              | SQLITE groups       | `group_by`:[`seen_at:day`],`time_zone`:`Europe/Paris`
      aggregate |              |                     | `group_by`:[`case when id > 9 then 'a' else 'b' end`]
      aggregate |              |                     | `select`:[`median(id)`]
      aggregate |              |                     | `select`:[`sum(id * 3 - 7) filter (where flag)`]
      aggregate |              |                     | `group_by`:[`word`],`sort`:[`-row_count`],`limit`:3
      aggregate |              |                     | `group_by`:[`word`],`having`:[`sum(id) > 20`]
      aggregate |              |                     | `group_by`:[`born:month`],`limit`:2
      aggregate | top          | POSTGRESQL          | `group_by`:[`word`],`sort`:[`-avg(id)`],`limit`:3
      aggregate | top          |                     | `group_by`:[`due:week`],`limit`:2
      aggregate | top          |                     | `group_by`:[`word`],`select`:[`sum(sum(id)) over ()`],`limit`:2
      aggregate | where groups |                     | `where`:[`id > 3`,`length(word) = 1`],`sum`:[`id`]
      aggregate | groups       |                     | `where`:[`id > 3`],`group_by`:[`lower(word)`]
      aggregate | groups       |                     | `sum`:[`ratio`]
      aggregate | groups       |                     | `select`:[`sum(id / 3)`]
      aggregate | top          | POSTGRESQL          | `group_by`:[`word`],`having`:[`avg(id) > 20`]
      aggregate | top          | POSTGRESQL          | `group_by`:[`word`],`select`:[`median(id)`],`limit`:3
      aggregate |              | SQLITE TRINO groups | `group_by`:[`ratio`],`max`:[`ratio`]
      """;

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void throughJdbc(Database database) {
    assertKinds(Queries.server(() -> Queries.own(database.pool())), "stored", database);
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void throughCriteria(Database database) {
    assertKinds(Entities.server(database), "entities", database);
  }

  private static void assertKinds(
      PagewrightServer.Builder builder, String tool, Database database) {
    try (PagewrightServer server = builder.build()) {
      for (String kind : KINDS.lines().toList()) {
        List<String> cells = Stream.of(kind.split("\\|", -1)).map(String::strip).toList();
        String suffix = cells.get(0).equals("page") ? "" : "_" + cells.get(0);
        String left =
            cells.get(2).contains(database.name())
                ? cells.get(2).replaceAll("[A-Z]", "").strip()
                : cells.get(1);
        String form = suffix.equals("_export") ? ",`output`:`inline`" : ",`response_format`:`json`";
        try (DebugLog log = new DebugLog()) {
          boolean isGrouped =
              assertSameAsScan(server, tool, suffix, arguments(cells.get(3) + form));
          assertThat(leftIn(log)).as(kind).isEqualTo(left);
          assertThat(isGrouped)
              .as(kind)
              .isEqualTo(suffix.equals("_aggregate") && !left.contains("groups"));
          // Only a SqlQuery's statements are in this log.
          if (tool.equals("stored") && suffix.isEmpty()) {
            assertThat(log.lines().stream().anyMatch(LIMITED.asPredicate()))
                .as(kind)
                .isEqualTo(left.isEmpty());
          }
        }
      }
    }
  }

  private static String leftIn(DebugLog log) {
    return log.lines().stream()
        .flatMap(line -> LEFT.matcher(line).results())
        .map(found -> STEPS.get(found.group(1)))
        .distinct()
        .collect(joining(" "));
  }
}
