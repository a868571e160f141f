package dev.pagewright.testkit.plans;

import static dev.pagewright.testkit.plans.Term.same;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;

/** Windows over the groups of a {@link RandomAggregate}. None of them counts its way over a gap. */
final class RandomWindows {
  private static final List<String> ENDS =
      List.of(
          "unbounded preceding",
          "3 preceding",
          "1 preceding",
          "current row",
          "2 following",
          "unbounded following");

  private final Dice dice;
  private final List<String> keys;
  private final boolean mayHaveGaps;
  private final Supplier<Term> figures;

  /** Takes in {@code mayHaveGaps} whether a key may be a period that is not filled. */
  RandomWindows(Dice dice, List<String> keys, boolean mayHaveGaps, Supplier<Term> figures) {
    this.dice = dice;
    this.keys = keys;
    this.mayHaveGaps = mayHaveGaps;
    this.figures = figures;
  }

  Term place() {
    String call = dice.pick("rank()", "dense_rank()", "row_number()");
    return over(same(call), clauses(true, false, call.startsWith("row")), "");
  }

  Term neighbour() {
    String offset = dice.pick("", ", 0", ", 2", ", 1, -7");
    String call = dice.pick("lag", "lead") + "(%s" + offset + ")";
    Term value = figures.get();
    return over(
        Term.of(
            call.formatted(value.text()), call.formatted(RandomValues.WIDE.formatted(value.sql()))),
        clauses(true, true, true),
        "");
  }

  Term figure() {
    int first = dice.between(0, ENDS.size() - 2);
    String ends =
        ENDS.get(first) + " and " + ENDS.get(dice.between(Math.max(first, 1), ENDS.size() - 1));
    String frame =
        dice.pick(
            "",
            "",
            " range between current row and unbounded following",
            " rows 1 preceding",
            " rows between " + ends,
            " rows between " + ends);
    boolean countsGroups = frame.startsWith(" rows");
    Term clauses = clauses(!frame.isEmpty() || dice.oneIn(2), countsGroups, countsGroups);
    Term value = figures.get();
    Term filter =
        dice.oneIn(5)
            ? Term.call(" filter (where %s > 0)", "%s > 0", figures.get())
            : Term.of("", "TRUE");
    Function<String, Term> window =
        call ->
            over(
                Term.of(
                    call.formatted(value.text()) + filter.text(),
                    call.formatted(
                        "CASE WHEN %s THEN %s END".formatted(filter.sql(), value.sql()))),
                clauses,
                frame);
    if (dice.oneIn(6)) {
      return Term.of(
          window.apply("avg(%s)").text(),
          RandomValues.quotient(window.apply("sum(%s)").sql(), window.apply("count(%s)").sql()));
    }
    return window.apply(
        dice.pick(
            "sum(%s)",
            "sum(%s)", "min(%s)", "max(%s)", "count(%s)", "count(distinct %s)", "median(%s)"));
  }

  private static Term over(Term call, Term clauses, String frame) {
    return Term.of(
        call.text() + " over (" + clauses.text() + frame + ")",
        call.sql() + " OVER (" + clauses.sql() + frame + ")");
  }

  /** Takes in {@code breaksTies} whether SQL needs the keys to give the one answer. */
  private Term clauses(boolean isOrdered, boolean countsGroups, boolean breaksTies) {
    boolean byKey = !keys.isEmpty() && !(countsGroups && mayHaveGaps) && dice.oneIn(2);
    String partition = "";
    if (!keys.isEmpty() && dice.oneIn(2)) {
      partition = "partition by " + dice.pick(keys);
    }
    if (!isOrdered) {
      return same(partition);
    }
    List<Term> order = new ArrayList<>(List.of(byKey ? same(dice.pick(keys)) : figures.get()));
    if (dice.oneIn(4)) {
      order.add(figures.get());
    }
    StringJoiner text = new StringJoiner(", ", partition + " order by ", "");
    StringJoiner sql = new StringJoiner(", ", partition + " ORDER BY ", "");
    for (Term term : order) {
      String direction = dice.pick("", " asc", " desc", " desc");
      text.add(term.text() + direction + dice.pick("", "", " nulls last"));
      sql.add(term.sql() + direction + " NULLS LAST");
    }
    if (breaksTies) {
      keys.forEach(key -> sql.add(key + " NULLS LAST"));
    }
    return Term.of(text.toString(), sql.toString());
  }
}
