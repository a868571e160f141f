package dev.pagewright.query.internal.language;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.Moments;
import dev.pagewright.query.internal.function.Numbers;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.EnumCells;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Scalars;
import dev.pagewright.query.internal.text.Times;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a value as the type of what it meets. */
final class Literals {
  private static final Pattern YEAR = Pattern.compile("\\d{4}");
  private static final Pattern QUARTER = Pattern.compile("\\d{4}-[Qq][1-4]");
  private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+");

  private final CallLanguage language;

  Literals(CallLanguage language) {
    this.language = language;
  }

  /** Reads a value that meets nothing to take a type from, by how it is written. */
  Literal bySpelling(Node node) {
    String text = node.text();
    if (node.kind() == Node.Kind.BOOLEAN) {
      return of(text, FieldType.BOOLEAN);
    }
    if (node.kind() == Node.Kind.NUMBER) {
      return number(text);
    }
    Object moment = Times.parseMoment(text);
    if (moment instanceof LocalDate) {
      return new Literal(moment, FieldType.DATE);
    } else if (moment instanceof LocalDateTime) {
      return new Literal(moment, FieldType.DATE_TIME);
    } else if (moment != null) {
      return new Literal(moment, moment instanceof Instant ? FieldType.INSTANT : FieldType.TIME);
    } else if (node.isQuoted()) {
      return text.matches("[+-]?\\d++(\\.\\d++)?")
          ? number(text)
          : new Literal(text, FieldType.TEXT);
    }
    throw node.fault(
        "expected a real date, such as 2031-01-31, for "
            + TypeChecker.brief(text)
            + ". A month can only be compared, and a subtraction needs spaces.");
  }

  private Literal number(String text) {
    Literal number = of(text, FieldType.DECIMAL);
    return WHOLE.matcher(text).matches()
        ? new Literal(Numbers.whole((BigDecimal) requireNonNull(number.value())), FieldType.INTEGER)
        : number;
  }

  /** Returns the comparison of a value with a text, which may name a whole day, month or year. */
  Comparison compare(Comparison.Operator operator, Expression value, String text) {
    FieldType type = value.type();
    if (value instanceof FieldValue field && field.column().isEnum()) {
      return new Comparison(operator, value, constant(field.column(), operator, text));
    }
    CalendarUnit unit = type.hasDay() ? unitSpelledBy(text) : null;
    if (unit != null) {
      FieldType named = unit.namedType();
      return new Comparison(operator, language.cut(value, unit, named), of(text, named));
    }
    // A java.util.Date is declared as an instant, but may turn out to hold a time of day.
    if (type == FieldType.INSTANT
        && value instanceof FieldValue field
        && Times.parseOrNull(LocalTime.class, text) != null) {
      return new Comparison(
          operator, new FieldValue(field.column(), FieldType.TIME), of(text, FieldType.TIME));
    }
    return new Comparison(operator, value, of(text, type));
  }

  private static @Nullable CalendarUnit unitSpelledBy(String text) {
    if (Times.parseOrNull(LocalDate.class, text) != null) {
      return CalendarUnit.DAY;
    } else if (Times.parseOrNull(YearMonth.class, text) != null) {
      return CalendarUnit.MONTH;
    } else if (QUARTER.matcher(text).matches()) {
      return CalendarUnit.QUARTER;
    }
    return YEAR.matcher(text).matches() ? CalendarUnit.YEAR : null;
  }

  /** A value that is no text may also be spelled otherwise, as 1.0, or be a bound between two. */
  private Literal constant(Column column, Comparison.Operator operator, String text) {
    EnumCells constants = language.columns.constantsOf(column);
    FieldType type = column.type();
    Literal literal = type == FieldType.TEXT ? null : ofOrNull(text, type);
    if (literal != null) {
      Object value = requireNonNull(literal.value());
      if (operator.needsOrder()
          || constants.cells().stream().anyMatch(cell -> Cells.compare(cell, value) == 0)) {
        return literal;
      }
    }
    return new Literal(constants.choose(text), type);
  }

  private @Nullable Literal ofOrNull(String text, FieldType type) {
    try {
      return of(text, type);
    } catch (InvalidArgumentException notOfItsType) {
      return null;
    }
  }

  /** Reads a text as a type. For any number that is a decimal, unless it is whole and may be. */
  Literal of(String text, FieldType type) {
    if (type.isNumber()) {
      BigDecimal number = Scalars.decimal(text, "a number", language.maxDigits);
      return type == FieldType.INTEGER && number.scale() <= 0
          ? new Literal(Numbers.whole(number), type)
          : new Literal(number, FieldType.DECIMAL);
    }
    return new Literal(
        switch (type) {
          case BOOLEAN -> Scalars.bool(text);
          case DATE -> Times.parse(LocalDate.class, text);
          case TIME -> Times.parse(LocalTime.class, text);
          case DATE_TIME -> Times.parse(LocalDateTime.class, text);
          case INSTANT -> instant(text);
          case QUARTER -> quarter(text);
          case UUID -> Scalars.uuid(text).toString();
          case TEXT, NULL, OBJECT, COMPOUND -> text;
          default -> Cells.ofText(Times.parse(requireNonNull(type.spelled()), text), type);
        },
        type);
  }

  private Instant instant(String text) {
    Object local = Times.parseMoment(text);
    if (local instanceof LocalDateTime || local instanceof LocalDate) {
      language.noteZone();
      return Moments.instant(local, language.zone);
    }
    return Times.parse(Instant.class, text);
  }

  private static String quarter(String text) {
    if (!QUARTER.matcher(text).matches()) {
      throw InvalidArgumentException.expected("a quarter such as 2031-Q1");
    }
    return text.toUpperCase(Locale.ROOT);
  }
}
