package dev.pagewright.testkit.plans;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Seeded calls of the three tools over {@link RandomRows}. Each is valid, and has one right answer.
 */
public final class RandomPlans {
  private static final List<String> ZONES =
      List.of("UTC", "Europe/Paris", "America/St_Johns", "Asia/Kathmandu", "+02:00", "-11:00");
  private static final List<String> SORTED =
      List.of("word", "note", "state", "flag", "n", "d", "ratio", "born", "seen_at", "local_at");

  private final Dice dice;
  private final boolean withLists;
  private final RandomConditions conditions;

  public RandomPlans(long seed, boolean withLists) {
    this.dice = new Dice(seed);
    this.withLists = withLists;
    this.conditions = new RandomConditions(dice, withLists);
  }

  public RandomPlan next() {
    // Many plans are shallow, as most questions are, and as a source can take them over.
    int depth = dice.pick(0, 0, 0, 1, 1, 2, 3);
    List<Term> where =
        Stream.generate(() -> condition(depth)).limit(dice.pick(0, 1, 1, 1, 2)).toList();
    Map<String, Object> arguments = new LinkedHashMap<>();
    arguments.put("where", where.stream().map(Term::text).toList());
    arguments.put("time_zone", dice.pick(ZONES));
    String source =
        " FROM t"
            + (withLists
                ? " LEFT JOIN tags ON tags.owner = id LEFT JOIN lines ON lines.owner = id"
                : "")
            + " WHERE TRUE"
            + where.stream().map(each -> " AND " + each.sql()).collect(joining());
    return switch (dice.between(0, 5)) {
      case 0 -> page(arguments, source);
      case 1 -> export(arguments, source);
      default -> new RandomAggregate(dice, conditions, depth, withLists).plan(arguments, source);
    };
  }

  private Term condition(int depth) {
    return withLists && dice.oneIn(3)
        ? conditions.onElements(dice.pick("tags", "lines"), false)
        : conditions.onRow(dice.between(0, depth));
  }

  private RandomPlan page(Map<String, Object> arguments, String source) {
    Set<String> fields = new LinkedHashSet<>();
    Stream.generate(() -> dice.pick(SORTED)).limit(dice.between(0, 3)).forEach(fields::add);
    List<String> sort = new ArrayList<>();
    fields.forEach(field -> sort.add(dice.pick("", "-") + field));
    int offset = dice.pick(0, 0, 1, 4);
    int limit = dice.pick(1, 3, 10, 50);
    arguments.putAll(Map.of("sort", sort, "offset", offset, "limit", limit));
    arguments.put("response_format", "json");
    String sql =
        "SELECT id FROM (SELECT DISTINCT t.*%s)%s OFFSET %d ROWS FETCH FIRST %d ROWS ONLY"
            .formatted(source, orderBy(sort, List.of("id")), offset, limit);
    return new RandomPlan("", arguments, sql, List.of("id"));
  }

  private static RandomPlan export(Map<String, Object> arguments, String source) {
    arguments.put("output", "inline");
    return new RandomPlan(
        "_export", arguments, "SELECT DISTINCT id" + source + " ORDER BY id", List.of("id"));
  }

  static String orderBy(List<String> sort, List<String> ties) {
    return sort.isEmpty() && ties.isEmpty()
        ? ""
        : Stream.concat(sort.stream(), ties.stream())
            .map(term -> term.replaceFirst("^-(.*)", "$1 DESC") + " NULLS LAST")
            .collect(joining(", ", " ORDER BY ", ""));
  }
}
