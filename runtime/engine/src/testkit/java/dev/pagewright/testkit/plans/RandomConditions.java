package dev.pagewright.testkit.plans;

import static dev.pagewright.testkit.plans.Term.call;
import static dev.pagewright.testkit.plans.Term.operator;
import static dev.pagewright.testkit.plans.Term.quoted;
import static dev.pagewright.testkit.plans.Term.same;

import dev.pagewright.testkit.plans.Term.Binding;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.function.Supplier;

/** Conditions on one row, and on the elements of its lists. */
final class RandomConditions {
  final RandomValues values;

  private final Dice dice;
  private final boolean withLists;

  RandomConditions(Dice dice, boolean withLists) {
    this.dice = dice;
    this.withLists = withLists;
    this.values = new RandomValues(dice, this::onRow);
  }

  Term onRow(int depth) {
    if (depth > 0 && dice.oneIn(2)) {
      return dice.oneIn(4)
          ? operator(Binding.NOT, "not %s", "NOT %s", onRow(depth - 1))
          : joined(onRow(depth - 1), onRow(depth - 1));
    }
    if (withLists && dice.oneIn(8)) {
      String list = dice.pick("tags", "lines");
      return call(
          "any(%s)",
          "EXISTS (SELECT 1 FROM " + list + " WHERE " + list + ".owner = t.id AND %s)",
          onElements(list, true));
    }
    return switch (dice.between(0, 8)) {
      case 0, 1 -> test(values.number(depth), values::numberLiteral, true);
      case 2 -> test(values.text(depth), values::textLiteral, true);
      case 3 -> pattern(values.text(depth), true);
      case 4 -> test(values.date(depth), values::dateLiteral, true);
      case 5 -> onTime(depth);
      case 6 -> test(same("state"), this::state, true);
      case 7 ->
          same(
              dice.pick(
                  "flag",
                  "(flag = true)",
                  "(flag != false)",
                  "(flag is not true)",
                  "(flag is null)"));
      default -> ofTwoValues(depth);
    };
  }

  /** Returns a condition on the current element of a list. Only {@code any} takes a negation. */
  Term onElements(String list, boolean mayNegate) {
    if (dice.oneIn(5)) {
      return joined(
          onElements(list, mayNegate),
          dice.oneIn(2) ? onElements(list, mayNegate) : ofTwoValues(0));
    }
    if (list.equals("lines") && dice.oneIn(2)) {
      return test(numberIn(), values::numberLiteral, mayNegate);
    }
    return dice.oneIn(3)
        ? pattern(textIn(list), mayNegate)
        : test(textIn(list), values::textLiteral, mayNegate);
  }

  Term textIn(String list) {
    return list.equals("tags") ? Term.of("tags", "tags.tag") : same("lines.product");
  }

  /** Returns a number of the current element of {@code lines}. */
  Term numberIn() {
    Term field = same(dice.pick("lines.price", "lines.quantity"));
    return dice.oneIn(3) ? values.arithmetic(field, same(dice.pick("lines.quantity", "d"))) : field;
  }

  private Term joined(Term one, Term other) {
    return dice.oneIn(2)
        ? operator(Binding.AND, "%s and %s", "%s AND %s", one, other)
        : operator(Binding.OR, "%s OR %s", "%s OR %s", one, other);
  }

  Term test(Term value, Supplier<Term> literal, boolean mayNegate) {
    String not = mayNegate && dice.oneIn(3) ? "not " : "";
    return switch (dice.between(0, 6)) {
      case 0 -> predicate(dice.pick("%s is null", "%s is not null"), value);
      case 1 -> predicate("%s " + not + "in (%s, %s)", value, literal.get(), literal.get());
      case 2 -> predicate("%s " + not + "between %s and %s", value, literal.get(), literal.get());
      default -> predicate("%s " + sign(mayNegate) + " %s", value, literal.get());
    };
  }

  private String sign(boolean mayNegate) {
    return mayNegate && dice.oneIn(4)
        ? dice.pick("!=", "<>")
        : dice.pick("=", "<", "<=", ">", ">=");
  }

  private Term pattern(Term text, boolean mayNegate) {
    String not = mayNegate && dice.oneIn(3) ? "not " : "";
    if (dice.oneIn(3) && !text.text().equals("tags")) {
      return operator(
          Binding.PREDICATE,
          "%s " + not + "contains %s",
          not + "POSITION(LOWER(%2$s) IN LOWER(%1$s)) > 0",
          text,
          values.textLiteral());
    }
    String pattern =
        dice.pick("%", "_", "a%", "%B", "%a%b%", "a_b", "a\\_b", "%\\%", "_%_", "%\\\\%", "a");
    return predicate("%s " + not + dice.pick("like", "ilike") + " %s", text, quoted(pattern));
  }

  private Term state() {
    Term state = quoted(dice.pick(RandomRows.STATES));
    return dice.oneIn(3) ? Term.of(state.text().replace('\'', '"'), state.sql()) : state;
  }

  private Term onTime(int depth) {
    LocalDate day = dice.pick(RandomRows.DAYS);
    Term dated = values.dated(depth);
    String sign = " " + sign(true) + " ";
    String clock = day + " " + dice.pick("00:00:00", "12:00:00", "23:30:00");
    return switch (dice.between(0, 5)) {
      case 0 -> test(cast(dated, "CAST(%s AS DATE)"), values::dateLiteral, true);
      case 1 -> predicate("%s" + sign + "%s", cast(dated, "YEAR(%s)"), same("" + day.getYear()));
      case 2 ->
          predicate(
              "%s" + sign + "%s",
              cast(dated, "LEFT(CAST(%s AS VARCHAR), 7)"),
              Term.of(YearMonth.from(day).toString(), "'" + YearMonth.from(day) + "'"));
      case 3 ->
          predicate(
              "%s" + sign + "%s",
              same(dice.pick("seen_at", "local_at")),
              Term.of("'" + clock + "'", "TIMESTAMP '" + clock + "'"));
      case 4 ->
          predicate(
              "seen_at" + sign + "%s",
              Term.of(
                  clock.replace(' ', 'T') + "+01:00",
                  "TIMESTAMP WITH TIME ZONE '" + clock + "+01:00'"));
      default -> predicate("%s" + sign + "%s", cast(dated, "CAST(%s AS DATE)"), values.date(0));
    };
  }

  /** Spells out in SQL what the tool does by itself. */
  private static Term cast(Term value, String sql) {
    return new Term(value.text(), sql.formatted(value.sql()), value.binding());
  }

  private Term ofTwoValues(int depth) {
    String template = "%s " + sign(true) + " %s";
    return switch (dice.between(0, 3)) {
      case 0 -> predicate(template, values.number(depth), values.number(depth));
      case 1 -> predicate(template, values.numberLiteral(), values.number(depth));
      case 2 -> predicate(template, same("seen_at"), same("local_at"));
      // Without the parentheses, the second would be a text.
      default -> predicate(template, values.text(depth), values.text(depth)).inParentheses();
    };
  }

  private static Term predicate(String template, Term... parts) {
    return operator(Binding.PREDICATE, template, template, parts);
  }
}
