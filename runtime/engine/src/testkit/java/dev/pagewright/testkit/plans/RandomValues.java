package dev.pagewright.testkit.plans;

import static dev.pagewright.testkit.plans.Term.call;
import static dev.pagewright.testkit.plans.Term.operator;
import static dev.pagewright.testkit.plans.Term.quoted;
import static dev.pagewright.testkit.plans.Term.same;

import dev.pagewright.testkit.plans.Term.Binding;
import java.time.LocalDate;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Values of each type over the fields of one row. At the depth 0 a value is a field. */
final class RandomValues {
  /** H2 would overflow in its integers, and round in its doubles. */
  static final String WIDE = "CAST(%s AS NUMERIC(400, 120))";

  private final Dice dice;
  private final IntFunction<Term> conditions;

  RandomValues(Dice dice, IntFunction<Term> conditions) {
    this.dice = dice;
    this.conditions = conditions;
  }

  /** Returns the SQL that rounds a quotient to 16 significant digits. */
  static String quotient(String dividend, String divisor) {
    return WIDE.formatted(
        "CAST(CAST(%s AS DECFLOAT(99)) / CAST(NULLIF(%s, 0) AS DECFLOAT(99)) AS DECFLOAT(16))"
            .formatted(dividend, divisor));
  }

  Term whole(int depth) {
    if (depth == 0) {
      return same(dice.pick("n", "n", "id"));
    }
    int inner = depth - 1;
    return switch (dice.between(0, 9)) {
      case 0 -> {
        String sign = dice.pick("+", "-", "*");
        yield operator(
            sign.equals("*") ? Binding.PRODUCT : Binding.SUM,
            "%s " + sign + " %s",
            "CAST(%s AS NUMERIC(400)) " + sign + " %s",
            whole(inner),
            dice.oneIn(2) ? whole(inner) : wholeLiteral());
      }
      case 1 -> call("length(%s)", "LENGTH(%s)", text(inner));
      case 2 -> operator(Binding.SUM, "%s - %s", "DATEDIFF(DAY, %2$s, %1$s)", date(inner), date(0));
      case 3 -> part(dice.pick("year", "quarter", "month", "day"), dated(inner));
      case 4 -> part(dice.pick("hour", "minute"), timed(inner));
      case 5 -> sameCall(dice.pick("floor(%s)", "ceil(%s)"), number(inner));
      case 6 -> call("cast(%s as integer)", "CAST(%s AS NUMERIC(400))", number(inner));
      case 7 -> call("week(%s)", "EXTRACT(ISO_WEEK FROM %s)", date(inner));
      case 8 ->
          sameCall("position(%s in %s)", dice.pick(quoted("a"), quoted(";"), text(0)), text(inner));
      default -> choice(inner, this::whole, this::wholeLiteral);
    };
  }

  private Term part(String unit, Term moment) {
    String extract = "extract(" + unit + " from %s)";
    return call(dice.oneIn(2) ? unit + "(%s)" : extract, extract, moment);
  }

  Term number(int depth) {
    if (depth == 0) {
      return same(dice.pick("d", "d", "n", "ratio"));
    }
    int inner = depth - 1;
    return switch (dice.between(0, 6)) {
      case 0, 1, 2 -> arithmetic(number(inner), dice.oneIn(2) ? number(inner) : numberLiteral());
      case 3 -> sameCall("round(%s, " + dice.between(-1, 3) + ")", widened(number(inner)));
      case 4 ->
          dice.oneIn(2) ? sameCall("abs(%s)", number(inner)) : call("-(%s)", "-%s", number(inner));
      case 5 -> whole(depth);
      default -> choice(inner, each -> widened(number(each)), this::numberLiteral);
    };
  }

  private static Term widened(Term number) {
    return new Term(number.text(), WIDE.formatted(number.sql()), number.binding());
  }

  Term arithmetic(Term left, Term right) {
    Term wide = widened(left);
    return switch (dice.between(0, 6)) {
      case 0, 1 -> operator(Binding.SUM, "%s + %s", "%s + %s", wide, right);
      case 2, 3 -> operator(Binding.SUM, "%s - %s", "%s - %s", wide, right);
      case 4 -> operator(Binding.PRODUCT, "%s * %s", "%s * %s", wide, right);
      case 5 -> operator(Binding.PRODUCT, "%s / %s", quotient("%s", "%s"), left, right);
      default ->
          operator(Binding.PRODUCT, "%s %% %s", "MOD(%s, NULLIF(%s, 0))", wide, widened(right));
    };
  }

  Term text(int depth) {
    if (depth == 0) {
      return same(dice.pick("word", "word", "note"));
    }
    int inner = depth - 1;
    return switch (dice.between(0, 8)) {
      case 0 -> sameCall(dice.pick("lower(%s)", "upper(%s)", "trim(%s)"), text(inner));
      case 1 ->
          operator(
              Binding.CONCATENATION,
              "%s || %s",
              "%s || %s",
              text(inner),
              dice.pick(text(inner), textLiteral(), same("state"), same("id")));
      case 2 ->
          sameCall(
              dice.pick("substring(%%s, %d, %d)", "substring(%%s from %d for %d)")
                  .formatted(dice.between(1, 3), dice.between(0, 2)),
              text(inner));
      case 3 ->
          dice.oneIn(2)
              ? call("split_part(%s, ';', -1)", "REGEXP_REPLACE(%s, '^.*;', '')", text(inner))
              : call(
                  "split_part(%s, ';', 2)",
                  "REGEXP_REPLACE(%s, '^[^;]*;?([^;]*).*$', '$1')", text(inner));
      case 4 -> call("cast(%s as text)", "CAST(%s AS VARCHAR)", same(dice.pick("n", "born")));
      case 5 ->
          sameCall(dice.pick("left", "right") + "(%s, " + dice.between(0, 3) + ")", text(inner));
      case 6 ->
          sameCall(
              "replace(%s, %s, %s)", text(inner), dice.pick(textLiteral(), text(0)), textLiteral());
      case 7 ->
          sameCall("concat(%s, %s)", text(inner), dice.pick(text(0), same("state"), same("n")));
      default -> choice(inner, this::text, this::textLiteral);
    };
  }

  Term date(int depth) {
    if (depth == 0) {
      return same(dice.pick("born", "due"));
    }
    int inner = depth - 1;
    int count = dice.between(-14, 14);
    return switch (dice.between(0, 4)) {
      case 0 ->
          call(
              dice.pick("date(%s)", "cast(%s as date)", "(%s)::date"),
              "CAST(%s AS DATE)",
              timed(inner));
      case 1 ->
          operator(Binding.SUM, "%s + " + count, "DATEADD(DAY, " + count + ", %s)", date(inner));
      case 2 -> {
        String unit = dice.pick("day", "week", "month", "year");
        yield operator(
            Binding.SUM,
            "%s - interval " + dice.pick("'%d %ss'", "'%d' %s").formatted(count, unit),
            "DATEADD(" + unit + ", " + -count + ", %s)",
            date(inner));
      }
      case 3 -> {
        String unit = dice.pick("year", "quarter", "month", "week", "day");
        yield call(
            "date_trunc('" + unit + "', %s)",
            "DATE_TRUNC(" + unit.replace("week", "ISO_WEEK") + ", CAST(%s AS DATE))",
            dated(inner));
      }
      default -> choice(inner, this::date, this::dateLiteral);
    };
  }

  /** Returns an instant or a local time. Its SQL is the time on a clock in the session's zone. */
  Term timed(int depth) {
    if (dice.oneIn(3)) {
      return same("local_at");
    }
    int hours = dice.between(1, 30);
    return depth > 0 && dice.oneIn(2)
        ? new Term(
            "seen_at + interval '" + hours + " hours'",
            "CAST(DATEADD(HOUR, " + hours + ", seen_at) AS TIMESTAMP)",
            Binding.SUM)
        : Term.of("seen_at", "CAST(seen_at AS TIMESTAMP)");
  }

  Term dated(int depth) {
    return dice.oneIn(2) ? date(depth) : timed(depth);
  }

  /** Returns {@code field:unit}. */
  Term cutToAUnit() {
    return cutToAUnit(dated(0), dice.between(0, 4));
  }

  /** Takes a unit from 0 for the year to 4 for the day. */
  static Term cutToAUnit(Term field, int unit) {
    return switch (unit) {
      case 0 -> call("%s:year", "CAST(YEAR(%s) AS VARCHAR)", field);
      case 1 -> call("%s:quarter", "YEAR(%1$s) || '-Q' || QUARTER(%1$s)", field);
      case 2 -> call("%s:month", "LEFT(CAST(%s AS VARCHAR), 7)", field);
      case 3 -> call("%s:week", "DATE_TRUNC(ISO_WEEK, CAST(%s AS DATE))", field);
      default -> call("%s:day", "CAST(%s AS DATE)", field);
    };
  }

  private Term choice(int depth, IntFunction<Term> value, Supplier<Term> literal) {
    Term first = value.apply(depth);
    Term second = dice.oneIn(2) ? value.apply(depth) : literal.get();
    return switch (dice.between(0, 5)) {
      case 0 -> sameCall("coalesce(%s, %s)", first, second);
      case 5 -> {
        String function = dice.pick("greatest", "least");
        yield call(function + "(%s, %s)", function + "(%s, %s) IGNORE NULLS", first, second);
      }
      case 1 -> sameCall("nullif(%s, %s)", first, second);
      case 2 -> sameCall("case when %s then %s end", conditions.apply(depth), first);
      case 3 -> sameCall("case state when 'OPEN' then %s when 'PAID' then %s end", first, second);
      default ->
          sameCall("case when %s then %s else %s end", conditions.apply(depth), first, second);
    };
  }

  private static Term sameCall(String template, Term... parts) {
    return call(template, template, parts);
  }

  Term wholeLiteral() {
    int value = dice.between(-2, 5);
    return Term.of(String.valueOf(value), "(" + value + ")");
  }

  Term numberLiteral() {
    String value = dice.pick("0", "1", "3", "-1", "0.5", "0.25", "1.50", "0.1", "-0.75", "40");
    return Term.of(value, "(" + value + ")");
  }

  Term textLiteral() {
    return quoted(dice.pick(RandomRows.TEXTS));
  }

  Term dateLiteral() {
    LocalDate day = dice.pick(RandomRows.DAYS);
    return Term.of(dice.pick("%s", "'%s'", "date '%s'").formatted(day), "DATE '" + day + "'");
  }
}
