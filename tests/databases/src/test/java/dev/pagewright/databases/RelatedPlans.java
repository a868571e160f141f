package dev.pagewright.databases;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Seeded calls across the tables of {@link Market}, each with the SQL that gives its answer. That
 * SQL shares no shape with the product's: a row is a scalar subquery, and a figure is over distinct
 * rows.
 */
final class RelatedPlans {
  /** What a subquery has for the prefix of a tool's name. */
  static final String TOOLS = "TOOLS_";

  /** In {@code on}, the first {@code %s} is the row that it starts from. */
  private record Relation(String from, String name, String to, boolean isList, String on) {}

  private static final List<Relation> RELATIONS =
      List.of(
          new Relation("sale", "buyer", "buyer", false, "%s.buyer_id = %s.id"),
          new Relation("sale", "items", "item", true, "%s.id = %s.sale_id"),
          new Relation("buyer", "region", "region", false, "%s.region_code = %s.code"),
          new Relation("buyer", "parent", "buyer", false, "%s.parent_id = %s.id"),
          new Relation("buyer", "children", "buyer", true, "%s.id = %s.parent_id"),
          new Relation("buyer", "sales", "sale", true, "%s.id = %s.buyer_id"),
          new Relation("buyer", "notes", "note", true, "%s.id = %s.buyer_id"),
          new Relation("sale", "remarks", "note", true, "%s.buyer_id = %s.buyer_id"),
          new Relation(
              "item", "stock", "stock", false, "%1$s.shelf = %2$s.shelf AND %1$s.bin = %2$s.bin"),
          new Relation("region", "buyers", "buyer", true, "%s.code = %s.region_code"));

  private final Random random;
  private int aliases;

  /**
   * One call.
   *
   * @param keys the members of an item that tell it from the others
   * @param queries for each other member, the query of those keys and then of that member
   */
  record Call(
      String table,
      String suffix,
      Map<String, Object> arguments,
      List<String> keys,
      Map<String, String> queries) {}

  private record Term(String text, String sql) {}

  /** A chain of relations from the row {@code t}, as inner joins. */
  private record Path(
      String text,
      List<String> tables,
      List<String> conditions,
      String last,
      String table,
      boolean isList) {
    String field(String name) {
      return text.isEmpty() ? name : text + "." + name;
    }

    String from() {
      return " FROM " + String.join(", ", tables) + " WHERE " + String.join(" AND ", conditions);
    }
  }

  RelatedPlans(long seed) {
    random = new Random(seed);
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  Call next() {
    String table = pick("sale", "buyer");
    List<Term> where = Stream.generate(() -> condition(table, 1)).limit(pick(0, 1, 1, 2)).toList();
    Map<String, Object> arguments = new LinkedHashMap<>();
    arguments.put("where", where.stream().map(Term::text).toList());
    String matches = "TRUE" + where.stream().map(each -> " AND " + each.sql()).collect(joining());
    return random.nextBoolean()
        ? rows(table, arguments, matches)
        : groups(table, arguments, matches);
  }

  /** Returns a path that ends in a list if it is to, and otherwise has none. It may be empty. */
  private Path path(String table, boolean toList, int most) {
    while (true) {
      Path path = new Path("", List.of(), List.of(), "t", table, false);
      for (int steps = random.nextInt(most + 1); steps > 0; steps--) {
        String at = path.table();
        List<Relation> next =
            RELATIONS.stream()
                .filter(each -> each.from().equals(at) && (toList || !each.isList()))
                .toList();
        path = next.isEmpty() ? path : follow(path, next.get(random.nextInt(next.size())));
      }
      if (path.isList() == toList) {
        return path;
      }
    }
  }

  private Path follow(Path path, Relation relation) {
    String alias = "r" + ++aliases;
    return new Path(
        path.field(relation.name()),
        Stream.concat(path.tables().stream(), Stream.of("market_" + relation.to() + " " + alias))
            .toList(),
        Stream.concat(
                path.conditions().stream(), Stream.of(relation.on().formatted(path.last(), alias)))
            .toList(),
        alias,
        relation.to(),
        path.isList() || relation.isList());
  }

  private Term field(String table, String name) {
    Path path = path(table, false, 3);
    String cell = path.last() + "." + name;
    return new Term(
        path.field(name), path.text().isEmpty() ? cell : "(SELECT " + cell + path.from() + ")");
  }

  private Term number(String table) {
    if (random.nextInt(3) > 0) {
      return field(table, "weight");
    }
    Path list = path(table, true, 2);
    Term filter = random.nextInt(3) == 0 ? onElement(list) : null;
    String function = pick("count", "sum", "min", "max", "avg");
    String value = pick("weight", function.equals("count") ? "" : "weight");
    // H2 takes no outer row into a subquery in FROM, so the rows are found by in.
    String sql =
        "(SELECT %s(%s) FROM market_%s x WHERE x._ROWID_ IN (SELECT %s._ROWID_%s%s))"
            .formatted(
                function,
                value.isEmpty() ? "*" : "CAST(x.weight AS DECIMAL(30, 14))",
                list.table(),
                list.last(),
                list.from(),
                filter == null ? "" : " AND " + filter.sql());
    boolean isWhole = value.isEmpty();
    return new Term(
        function
            + "("
            + (isWhole ? list.text() : list.field(value))
            + ")"
            + (filter == null ? "" : " filter (where " + filter.text() + ")"),
        sql);
  }

  private Term onElement(Path list) {
    String test =
        pick(
            "weight > 2",
            "weight <= 4",
            "name = 'ash'",
            "name in ('elm', 'oak')",
            "name like 'f%'");
    return new Term(list.field(test), list.last() + "." + test);
  }

  private Term condition(String table, int depth) {
    int kind = random.nextInt(depth > 0 ? 10 : 8);
    return switch (kind) {
      case 0 ->
          tested(
              field(table, "name"),
              pick(" = 'ash'", " != 'elm'", " is null", " in ('fir', 'oak')"));
      case 1, 2 -> tested(number(table), pick(" > 2", " <= 3", " = 1", " is not null"));
      case 3 -> joined(number(table), pick(" < ", " = "), number(table));
      case 4, 5 -> any(table);
      case 6 -> subquery(table);
      case 7 -> presence(table);
      case 8 -> joined(condition(table, 0), pick(" or ", " and "), condition(table, 0));
      default -> {
        Term inner = condition(table, 0);
        yield new Term("not (" + inner.text() + ")", "NOT (" + inner.sql() + ")");
      }
    };
  }

  private static Term tested(Term value, String test) {
    return new Term(value.text() + test, "(" + value.sql() + test + ")");
  }

  private static Term joined(Term one, String sign, Term other) {
    return new Term(
        "((" + one.text() + ")" + sign + "(" + other.text() + "))",
        "(" + one.sql() + sign + other.sql() + ")");
  }

  private Term any(String table) {
    Path list = path(table, true, 3);
    Term test =
        random.nextInt(3) == 0
            ? new Term(list.field("weight") + " > weight", list.last() + ".weight > t.weight")
            : onElement(list);
    return new Term(
        "any(" + test.text() + ")", "EXISTS (SELECT 1" + list.from() + " AND " + test.sql() + ")");
  }

  private Term presence(String table) {
    Path row = path(table, false, 2);
    return row.text().isEmpty()
        ? any(table)
        : new Term(row.text() + " is null", "NOT EXISTS (SELECT 1" + row.from() + ")");
  }

  private Term subquery(String table) {
    Term value = field(table, "weight");
    String form =
        pick(
            " > (select min(weight) + 1 from %s where name = 'ash')",
            " in (select weight from %s where name = 'oak')",
            " not in (select weight from %s where weight > 4)",
            " not in (select weight from %s where name = 'elm')",
            " in (select weight from %s group by weight having count(*) > 2)",
            " = (select weight from %s where weight is not null order by weight desc limit 1)");
    String other = pick("sale", "buyer", "note");
    return new Term(
        value.text() + form.formatted(TOOLS + other),
        "(" + value.sql() + form.formatted("market_" + other) + ")");
  }

  private Call rows(String table, Map<String, Object> arguments, String matches) {
    boolean isPage = random.nextBoolean();
    Term sorted = random.nextBoolean() ? number(table) : field(table, "name");
    boolean descending = random.nextBoolean();
    Term shown = random.nextBoolean() ? number(table) : field(table, "name");
    arguments.put("sort", List.of((descending ? "-" : "") + sorted.text()));
    arguments.put("fields", List.of("id", shown.text() + " as v"));
    arguments.putAll(
        isPage
            ? Map.of("limit", 5, "offset", 1, "response_format", "json")
            : Map.of("output", "inline"));
    String sql =
        "SELECT id, v FROM (SELECT id, %s v, %s s FROM market_%s t WHERE %s) ORDER BY s %s NULLS LAST, id%s"
            .formatted(
                shown.sql(),
                sorted.sql(),
                table,
                matches,
                descending ? "DESC" : "ASC",
                isPage ? " LIMIT 5 OFFSET 1" : "");
    return new Call(table, isPage ? "" : "_export", arguments, List.of("id"), Map.of("v", sql));
  }

  private Call groups(String table, Map<String, Object> arguments, String matches) {
    String joins = "";
    Term key = null;
    int kind = random.nextInt(5);
    if (kind == 0) {
      Path list = path(table, true, 1);
      joins = " LEFT JOIN " + list.tables().get(0) + " ON " + list.conditions().get(0);
      key = new Term(list.field("name"), list.last() + ".name");
    } else if (kind < 4) {
      key = kind == 1 ? number(table) : field(table, "name");
    }
    String head = key == null ? "" : "k, ";
    String members =
        "(SELECT DISTINCT %s k, t.* FROM market_%s t%s WHERE %s) t"
            .formatted(key == null ? "1" : key.sql(), table, joins, matches);
    String tail = key == null ? "" : " GROUP BY k ORDER BY k NULLS LAST";
    Map<String, String> queries = new LinkedHashMap<>();
    queries.put("row_count", "SELECT " + head + "COUNT(*) FROM " + members + tail);
    List<String> select = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      Path path = path(table, random.nextInt(3) == 0, 2);
      // A figure over the list that is grouped takes only that group's elements.
      if (kind == 0
          && path.isList()
          && key.text().startsWith(path.text().split("\\.", 2)[0] + ".")) {
        continue;
      }
      String function = pick("sum", "count", "avg", "max");
      StringBuilder chain = new StringBuilder();
      for (int step = 0; step < path.tables().size(); step++) {
        chain
            .append(" LEFT JOIN ")
            .append(path.tables().get(step))
            .append(" ON ")
            .append(path.conditions().get(step));
      }
      String identity = path.text().isEmpty() ? "t.id" : path.last() + "._ROWID_";
      select.add(function + "(" + path.field("weight") + ") as f" + i);
      queries.put(
          "f" + i,
          "SELECT %s%s(CAST(v AS DECIMAL(30, 14))) FROM (SELECT DISTINCT k, %s n, %s.weight v FROM %s%s)%s"
              .formatted(head, function, identity, path.last(), members, chain, tail));
    }
    arguments.put("select", select);
    arguments.put(
        "group_by",
        Stream.ofNullable(key)
            .map((Function<Term, String>) each -> each.text() + " as k")
            .toList());
    arguments.put("response_format", "json");
    return new Call(
        table, "_aggregate", arguments, key == null ? List.of() : List.of("k"), queries);
  }
}
