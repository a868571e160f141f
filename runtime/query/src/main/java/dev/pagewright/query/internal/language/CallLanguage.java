package dev.pagewright.query.internal.language;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.evaluate.Evaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FunctionCall;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.Cast;
import dev.pagewright.query.internal.function.NullTakingFunction;
import dev.pagewright.query.internal.function.ScalarFunction;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the expressions of one call are read against, and what reading them has shown. */
public final class CallLanguage {
  /** Each part counts once for each level above it, which bounds both the check and its result. */
  private static final int MAX_WORK = 200_000;

  private static final int CHARS_IN_A_PART = 16;

  final Columns columns;
  final int maxDigits;
  final ZoneId zone;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<SoughtText> sought = new ArrayList<>();
  private final CalendarParts calendarParts = new CalendarParts();
  private Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
  private boolean usesNow;
  private boolean usesZone;
  private int work;

  /** Takes in {@code maxDigits} the most that a number may be typed with. */
  public CallLanguage(Columns columns, int maxDigits, ZoneId zone) {
    this.columns = columns;
    this.maxDigits = maxDigits;
    this.zone = zone;
  }

  public Columns columns() {
    return columns;
  }

  public ZoneId zone() {
    return zone;
  }

  /** Returns whether the answer depends on the time zone. */
  public boolean usesZone() {
    return usesZone;
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  public void warn(String warning) {
    warnings.add(warning);
  }

  /** Returns the texts that values have been compared with so far. */
  public List<SoughtText> sought() {
    return List.copyOf(sought);
  }

  public int soughtCount() {
    return sought.size();
  }

  void seek(SoughtText text) {
    sought.add(text);
  }

  /** Fails if expressions that are each sound would together give a wrong answer. */
  public void requireCoherence() {
    calendarParts.requireOneCalendar();
  }

  void noteZone() {
    usesZone = true;
  }

  LocalDate today() {
    noteZone();
    return LocalDate.ofInstant(now, zone);
  }

  Literal now() {
    usesNow = true;
    return new Literal(now, FieldType.INSTANT);
  }

  /** Sets the time of the call to that of an earlier one, before any expression is read. */
  public void resumeAt(Instant earlier) {
    now = earlier;
  }

  /** Returns what {@code now()} stands for, or null if no expression has it. */
  public @Nullable Instant usedNow() {
    return usesNow ? now : null;
  }

  /** Counts a new expression, whose parts may be shared and so far outnumber what was typed. */
  void charge(Expression expression) {
    int chars =
        expression instanceof Literal literal && literal.value() instanceof String text
            ? text.length()
            : 0;
    spend(1 + chars / CHARS_IN_A_PART);
    expression.parts().forEach(this::charge);
  }

  void spend(int parts) {
    work += parts;
    if (work > MAX_WORK) {
      work = MAX_WORK;
      throw new InvalidArgumentException(
          "the expressions of this call are too large: the limit is "
              + MAX_WORK
              + " parts, each counted once for each level that it is nested in.");
    }
  }

  /** Returns an expression, as a literal if all its parts are. */
  Expression fold(Expression expression) {
    if (!expression.parts().stream().allMatch(Literal.class::isInstance)) {
      return expression;
    }
    try {
      return new Literal(Evaluators.valueOf(expression, null, zone), expression.type());
    } catch (ToolException failure) {
      throw new InvalidArgumentException(String.valueOf(failure.getMessage()));
    }
  }

  /** Returns a call, or null if the function does not take such arguments. */
  @Nullable Expression callOrNull(ScalarFunction function, List<Expression> arguments) {
    List<FieldType> types = arguments.stream().map(Expression::type).toList();
    if (types.contains(FieldType.NULL) && !(function instanceof NullTakingFunction)) {
      return Literal.NULL;
    }
    FieldType type = function.resultType(types);
    if (type == null) {
      return null;
    }
    usesZone |= type == FieldType.INSTANT || types.contains(FieldType.INSTANT);
    if (arguments.size() == 1) {
      calendarParts.note(function.name(), arguments.get(0));
    }
    return fold(new FunctionCall(function, List.copyOf(arguments), type));
  }

  /** Returns a value as a type that it can be cast to. */
  Expression cast(Expression value, FieldType type) {
    if (value.type() == type) {
      return value;
    } else if (value.type() == FieldType.NULL) {
      return new Literal(null, type);
    }
    return type == FieldType.DATE && value.type().hasDay()
        ? cut(value, CalendarUnit.DAY, type)
        : requireNonNull(callOrNull(new Cast(type), List.of(value)));
  }

  Expression cut(Expression value, CalendarUnit unit, FieldType type) {
    usesZone |= value.type() == FieldType.INSTANT;
    if (unit == CalendarUnit.YEAR) {
      calendarParts.note(unit.word(), value);
    }
    boolean isCutAlready = unit == CalendarUnit.DAY && value.type() == FieldType.DATE;
    return isCutAlready ? value : fold(new DateCut(value, unit, type));
  }
}
