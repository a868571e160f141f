package dev.pagewright.query.internal.language;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.evaluate.Evaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FunctionCall;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Subquery;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.Cast;
import dev.pagewright.query.internal.function.NullTakingFunction;
import dev.pagewright.query.internal.function.ScalarFunction;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Source;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.syntax.Select;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the expressions of one call are read against, and what reading them has shown. */
public final class CallLanguage {
  /** Each part counts once for each level above it, which bounds both the check and its result. */
  private static final int MAX_WORK = 200_000;

  private static final int CHARS_IN_A_PART = 16;
  private static final int MAX_TERMS_DEEP = 16;

  final Fields columns;
  final int maxDigits;
  final ZoneId zone;
  final Subqueries subqueries;

  /** That of the call itself, if this is a subquery's. It keeps what holds for all of them. */
  private final CallLanguage call;

  private final List<String> openTerms = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<SoughtText> sought = new ArrayList<>();
  private final CalendarParts calendarParts = new CalendarParts();
  private Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
  private boolean usesNow;
  private boolean usesZone;
  private int work;

  /** Plans the subqueries that expressions have. */
  public interface Subqueries {
    /**
     * Takes in {@code isOneValue} whether it stands for one value, rather than for those of {@code
     * in}.
     */
    Subquery plan(Select select, boolean isOneValue);
  }

  /** Takes in {@code maxDigits} the most that a number may be typed with. */
  public CallLanguage(Source source, int maxDigits, ZoneId zone, Subqueries subqueries) {
    this(source, maxDigits, zone, subqueries, null);
  }

  private CallLanguage(
      Source source,
      int maxDigits,
      ZoneId zone,
      Subqueries subqueries,
      @Nullable CallLanguage call) {
    this.columns = new Fields(source);
    this.maxDigits = maxDigits;
    this.zone = zone;
    this.subqueries = subqueries;
    this.call = call == null ? this : call;
  }

  /** Returns the language of a subquery. */
  public CallLanguage within(Source source, Subqueries inner) {
    return new CallLanguage(source, maxDigits, zone, inner, call);
  }

  public Fields columns() {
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
    call.warnings.add(warning);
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

  /** Checks an expression that has one value for each row. */
  public Expression valueOfRow(Node node) {
    Expression value = valueOfElement(node);
    if (!value.openLists().isEmpty()) {
      throw node.fault(
          "%s is a list, so this has several values for a row. Use a figure such as count(%1$s) or max(...), or any(...)."
              .formatted(value.openLists().iterator().next().path()));
    }
    if (!value.type().isSingleValued()) {
      throw node.fault(
          TypeChecker.describe(value, "this")
              + "; "
              + Spelling.refusal("", columns.reachable(Column::isSingleValued)));
    }
    return value;
  }

  /** As {@link #valueOfRow}, where it may also have one for each element of a list. */
  public Expression valueOfElement(Node node) {
    return OwnLists.unambiguous(
        new TypeChecker(
                this, new RowScope(this, "%s is a figure of a group, which only an aggregate has."))
            .check(node));
  }

  /** Returns whether a text has a figure; one over a row's own list only if that is to count. */
  public boolean hasFigure(Node node, boolean overOwnList) {
    boolean isFigure =
        node.kind() == Node.Kind.OVER
            || (node.kind() == Node.Kind.CALL
                && Aggregates.isNamed(node.text())
                && (overOwnList || !OwnLists.isOver(node, this)));
    return isFigure
        || anyTerm(node, term -> hasFigure(term, overOwnList))
        || node.parts().stream().anyMatch(part -> hasFigure(part, overOwnList));
  }

  boolean anyTerm(Node name, Predicate<Node> test) {
    return Boolean.TRUE.equals(inTerm(name, test::test));
  }

  /** Reads what a name stands for if it is a term's, and otherwise returns null. */
  <T> @Nullable T inTerm(Node name, Function<Node, T> reader) {
    Node term =
        name.isName() && columns.find(name.text()) == null ? columns.term(name.text()) : null;
    if (term == null) {
      return null;
    }
    if (openTerms.size() == MAX_TERMS_DEEP || openTerms.contains(name.text())) {
      throw name.fault("the term " + TypeChecker.brief(name.text()) + " is defined by itself.");
    }
    spend(1);
    openTerms.add(name.text());
    try {
      return reader.apply(term);
    } catch (InvalidArgumentException fault) {
      throw openTerms.size() > 1
          ? fault
          : name.fault("in the term " + TypeChecker.brief(name.text()) + ": " + fault.reason());
    } finally {
      openTerms.remove(openTerms.size() - 1);
    }
  }

  /** Reads a text, and has its fault say what to write if it is a join or a whole statement. */
  public <T> T advising(String text, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (InvalidArgumentException fault) {
      throw new InvalidArgumentException(fault.reason() + JoinAdvice.on(text, columns));
    }
  }

  void noteZone() {
    call.usesZone = true;
  }

  LocalDate today() {
    noteZone();
    return LocalDate.ofInstant(call.now, zone);
  }

  Literal now() {
    call.usesNow = true;
    return new Literal(call.now, FieldType.INSTANT);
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
    call.work += parts;
    if (call.work > MAX_WORK) {
      call.work = MAX_WORK;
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
    call.usesZone |= type == FieldType.INSTANT || types.contains(FieldType.INSTANT);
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
    call.usesZone |= value.type() == FieldType.INSTANT;
    if (unit == CalendarUnit.YEAR) {
      calendarParts.note(unit.word(), value);
    }
    boolean isCutAlready = unit == CalendarUnit.DAY && value.type() == FieldType.DATE;
    return isCutAlready ? value : fold(new DateCut(value, unit, type));
  }
}
