package dev.pagewright.testkit.plans;

import static dev.pagewright.testkit.plans.Term.same;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One call of an aggregate tool. Its SQL has five layers: the rows with their keys and arguments,
 * the arguments that count, the groups with their figures, the columns, and what {@code having}
 * keeps of them.
 */
final class RandomAggregate {
  private final Dice dice;
  private final RandomConditions conditions;
  private final RandomValues values;
  private final int depth;
  private final boolean joinsLists;

  /** The list whose elements are grouped, or null. */
  private final String list;

  private final List<String> groupBy = new ArrayList<>();
  private final List<String> keyNames = new ArrayList<>();
  private final List<String> counted = new ArrayList<>();
  private final List<String> ofRows = new ArrayList<>();
  private final List<String> ofGroups = new ArrayList<>();
  private boolean groupsOverlap;
  private boolean mayHaveGaps;

  RandomAggregate(Dice dice, RandomConditions conditions, int depth, boolean withLists) {
    this.dice = dice;
    this.conditions = conditions;
    this.values = conditions.values;
    this.depth = depth;
    this.joinsLists = withLists;
    this.list = withLists && dice.oneIn(2) ? dice.pick("tags", "lines") : null;
  }

  RandomPlan plan(Map<String, Object> arguments, String source) {
    Term time = values.dated(0);
    // Conditions on the time may widen what is filled.
    boolean fills = dice.oneIn(8) && !source.contains(time.text());
    String emptyPeriods = fills ? addFilledKey(time, source) : null;
    if (fills) {
      arguments.put("fill_gaps", true);
    } else {
      Stream.generate(this::key).limit(dice.pick(0, 1, 1, 1, 2)).forEach(this::addKey);
    }
    List<String> columns = new ArrayList<>(keyNames);
    List<String> computed = new ArrayList<>(keyNames);
    columns.add("row_count");
    computed.add(figure("COUNT(%s)", "1", "id", null) + " AS row_count");
    List<String> select = new ArrayList<>();
    for (int i = dice.between(1, 3); i > 0; i--) {
      Term column = dice.oneIn(4) ? otherFigure() : number();
      select.add(column.text() + " as c" + i);
      columns.add("c" + i);
      computed.add(column.sql() + " AS c" + i);
    }
    Term having = conditions.test(number(), values::numberLiteral, true);
    boolean hasHaving = dice.oneIn(4);
    computed.add((hasHaving ? having.sql() : "TRUE") + " AS kept");
    List<String> sort =
        dice.oneIn(2) ? List.of(dice.pick("", "-") + dice.pick(columns)) : List.of();
    int limit = dice.pick(1, 3, 1000, 1000);

    arguments.putAll(Map.of("group_by", groupBy, "select", select, "sort", sort, "limit", limit));
    arguments.put("having", hasHaving ? List.of(having.text()) : List.of());
    arguments.put("response_format", "json");
    String groups =
        "SELECT %s FROM (SELECT %s FROM (SELECT %s%s)%s)%s"
            .formatted(
                commas(keyNames, ofGroups),
                commas(keyNames, counted),
                commas(ofRows, list == null ? List.of("id") : List.of("id", list + ".place")),
                source,
                fills
                    ? " UNION ALL SELECT "
                        + commas(keyNames, Collections.nCopies(counted.size(), "NULL"))
                        + emptyPeriods
                    : "",
                keyNames.isEmpty() ? "" : " GROUP BY " + String.join(", ", keyNames));
    String sql =
        "SELECT %s FROM (SELECT %s FROM (%s)) WHERE kept%s FETCH FIRST %d ROWS ONLY"
            .formatted(
                String.join(", ", columns),
                String.join(", ", computed),
                groups,
                RandomPlans.orderBy(sort, keyNames),
                limit);
    return new RandomPlan("_aggregate", arguments, sql, columns);
  }

  private static String commas(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).collect(joining(", "));
  }

  /** Returns the source of a row with the keys of each period, which no figure is to count. */
  private String addFilledKey(Term time, String source) {
    String other = dice.pick("", "state", "flag");
    int unit = dice.between(0, other.isEmpty() ? 4 : 3);
    if (!other.isEmpty()) {
      addKey(same(other));
    }
    addKey(RandomValues.cutToAUnit(time, unit));
    String day = "CAST(" + time.sql() + " AS DATE)";
    return """
         FROM (SELECT DISTINCT %s %s AS %s
          FROM (SELECT DATEADD(DAY, x, DATE '2030-12-01') AS each_day FROM SYSTEM_RANGE(0, 500)),
            (SELECT MIN(%s) AS first_day, MAX(%4$s) AS last_day%s), (SELECT DISTINCT %s AS other%5$s)
          WHERE each_day BETWEEN first_day AND last_day)
        """
        .formatted(
            other.isEmpty() ? "" : "other AS k0,",
            RandomValues.cutToAUnit(same("each_day"), unit).sql(),
            keyNames.get(keyNames.size() - 1),
            day,
            source,
            other.isEmpty() ? "1" : other);
  }

  private Term key() {
    if (list != null && dice.oneIn(2)) {
      groupsOverlap = true;
      return conditions.textIn(list);
    }
    int kind = dice.between(0, 6);
    mayHaveGaps |= kind != 0 && kind != 3;
    return switch (kind) {
      case 0 -> same(dice.pick("state", "flag", "seen_at"));
      case 1, 2 -> values.cutToAUnit();
      case 3 -> values.text(depth);
      case 4 -> values.number(depth);
      case 5 -> values.date(depth);
      default -> depth == 0 ? same("state") : conditions.onRow(depth - 1);
    };
  }

  private void addKey(Term key) {
    String name = "k" + keyNames.size();
    groupBy.add(key.text() + " as " + name);
    keyNames.add(name);
    ofRows.add(key.sql() + " AS " + name);
  }

  /** Returns a number that each group has. */
  private Term number() {
    if (dice.oneIn(4)) {
      RandomWindows windows = new RandomWindows(dice, keyNames, mayHaveGaps, this::numberFigure);
      return switch (dice.between(0, groupsOverlap ? 1 : 3)) {
        case 0 -> windows.place();
        case 1 -> windows.neighbour();
        default -> windows.figure();
      };
    }
    Term figure = numberFigure();
    if (!groupsOverlap && dice.oneIn(8)) {
      String total = dice.pick("sum", "max", "count") + "(%s) over ()";
      return values.arithmetic(figure, Term.call(total, total, figure));
    }
    return dice.oneIn(5)
        ? values.arithmetic(figure, dice.oneIn(2) ? numberFigure() : values.numberLiteral())
        : figure;
  }

  private Term numberFigure() {
    if (dice.oneIn(6)) {
      return figure("count(*)", "COUNT(%s)", same("1"), false);
    }
    boolean ofElements = "lines".equals(list) && dice.oneIn(2);
    Term argument = ofElements ? conditions.numberIn() : values.number(dice.between(0, depth));
    String fraction = dice.pick("0", "0.25", "0.9", "0.333", "1");
    String ordered = "percentile_cont(" + fraction + ") within group (order by %s)";
    return switch (dice.between(0, 10)) {
      case 0 -> figure("avg(%s)", "AVG", argument, ofElements);
      case 1 -> figure("median(%s)", "MEDIAN(%s)", argument, ofElements);
      case 2 ->
          figure(
              dice.pick(ordered, "percentile(%s, " + fraction + ")"),
              ordered,
              argument,
              ofElements);
      case 3 ->
          dice.oneIn(2)
              ? figure(dice.pick("variance(%s)", "var_samp(%s)"), "VAR", argument, ofElements)
              : rounded(dice.pick("stddev", "stddev_samp", "stddev_pop") + "(%s)");
      default -> {
        String call =
            dice.pick(
                "sum(%s)", "sum(%s)", "min(%s)", "max(%s)", "count(%s)", "count(distinct %s)");
        yield figure(call, call, argument, ofElements);
      }
    };
  }

  /** H2 computes these in doubles. */
  private Term rounded(String call) {
    return Term.call(
        "round(%s, 6)",
        "ROUND(CAST(%s AS NUMERIC(40, 20)), 6)", figure(call, call, same("d"), false));
  }

  private Term otherFigure() {
    boolean ofElements = list != null && dice.oneIn(2);
    if (dice.oneIn(4)) {
      String distinct = dice.pick("", "distinct ");
      String order = dice.pick("", " order by %1$s desc");
      return figure(
          "string_agg(" + distinct + "%1$s, '/'" + order + ")",
          "LISTAGG("
              + distinct
              + "%1$s, '/') WITHIN GROUP (ORDER BY %1$s"
              + (order.isEmpty() ? ")" : " DESC)"),
          ofElements ? conditions.textIn(list) : dice.pick(values.text(depth), same("n")),
          ofElements);
    }
    Term argument =
        ofElements
            ? conditions.textIn(list)
            : dice.pick(values.text(depth), values.date(depth), same("seen_at"), same("local_at"));
    String call = dice.pick("min(%s)", "max(%s)", "count(%s)", "count(distinct %s)");
    return figure(call, call, argument, ofElements);
  }

  private Term figure(String text, String sql, Term argument, boolean ofElements) {
    Term filter = null;
    if (dice.oneIn(4)) {
      filter =
          list != null && dice.oneIn(2)
              ? conditions.onElements(list, ofElements)
              : conditions.onRow(depth / 2);
    }
    String unit = ofElements ? "id, place" : "id";
    return Term.of(
        text.formatted(argument.text())
            + (filter == null ? "" : " filter (where " + filter.text() + ")"),
        sqlOf(sql, argument.sql(), unit, filter));
  }

  private String sqlOf(String call, String argument, String unit, Term filter) {
    if (!call.equals("AVG") && !call.equals("VAR")) {
      return figure(call, argument, unit, filter);
    }
    String sum = figure("SUM(%s)", argument, unit, filter);
    String count = figure("COUNT(%s)", argument, unit, filter);
    if (call.equals("AVG")) {
      return RandomValues.quotient(sum, count);
    }
    String wide = "CAST(" + argument + " AS NUMERIC(400, 120))";
    String squares = figure("SUM(%1$s * %1$s)", wide, unit, filter);
    return RandomValues.quotient(
        "%1$s * %2$s - %3$s * %3$s"
            .formatted(count, squares, figure("SUM(%s)", wide, unit, filter)),
        "%1$s * (%1$s - 1)".formatted(count));
  }

  /** Returns the name of a figure that takes each unit once, however often the joins repeat it. */
  private String figure(String call, String argument, String unit, Term filter) {
    int index = ofGroups.size();
    ofRows.add(argument + " AS v" + index);
    ofRows.add((filter == null ? "TRUE" : filter.sql()) + " AS f" + index);
    String counts = "f" + index;
    if (joinsLists) {
      counts +=
          " AND ROW_NUMBER() OVER (PARTITION BY %s) = 1"
              .formatted(commas(keyNames, List.of(unit, counts)));
    }
    counted.add("CASE WHEN %s THEN v%d END AS a%2$d".formatted(counts, index));
    ofGroups.add(call.formatted("a" + index) + " AS m" + index);
    return "m" + index;
  }
}
