package dev.pagewright.query.internal.evaluate;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Arithmetic;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.FunctionCall;
import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.expression.Expression.Or;
import dev.pagewright.query.internal.expression.Expression.Selected;
import dev.pagewright.query.internal.expression.Subquery;
import dev.pagewright.query.internal.function.LikePattern;
import dev.pagewright.query.internal.function.Moments;
import dev.pagewright.query.internal.function.NullTakingFunction;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds evaluators. A subclass says where fields, keys and figures come from. */
public abstract class Evaluators<R> {
  private static final Object NO_ROW = new Object();

  private final ZoneId zone;

  protected Evaluators(ZoneId zone) {
    this.zone = zone;
  }

  /** Computes an expression of literals, and of at most one field, which has this cell. */
  public static @Nullable Object valueOf(
      Expression expression, @Nullable Object cell, ZoneId zone) {
    Evaluators<Object> overTheCell =
        new Evaluators<>(zone) {
          @Override
          protected @Nullable Evaluator<Object> input(Expression part) {
            return part instanceof FieldValue ? row -> cell : null;
          }
        };
    return overTheCell.of(expression).evaluate(NO_ROW);
  }

  /** Returns the evaluator of an expression that is read rather than computed, or null. */
  protected abstract @Nullable Evaluator<R> input(Expression expression);

  public final Evaluator<R> of(Expression expression) {
    Evaluator<R> input = input(expression);
    if (input != null) {
      return input;
    } else if (expression instanceof Literal literal) {
      return row -> literal.value();
    } else if (expression instanceof Selected) {
      return of(Subquery.resolved(expression));
    } else if (expression instanceof Comparison comparison) {
      return comparison(comparison);
    } else if (expression instanceof In in) {
      Set<Object> choices = new TreeSet<>(Cells::compare);
      in.choices().forEach(choice -> choices.add(requireNonNull(choice.value())));
      return map(comparable(in.value()), choices::contains);
    } else if (expression instanceof Like like) {
      LikePattern pattern = new LikePattern(like.pattern(), like.ignoresCase());
      return map(of(like.value()), text -> pattern.matches((String) text));
    } else if (expression instanceof IsNull test) {
      Evaluator<R> value = of(test.value());
      return row -> value.evaluate(row) == null;
    } else if (expression instanceof Not not) {
      return map(of(not.condition()), truth -> !(Boolean) truth);
    } else if (expression instanceof And || expression instanceof Or) {
      return junction(all(expression.parts()), expression instanceof Or);
    } else if (expression instanceof Arithmetic arithmetic) {
      return arithmetic(arithmetic);
    } else if (expression instanceof Case choice) {
      return choice(choice);
    } else if (expression instanceof DateCut cut) {
      return inRange(map(of(cut.value()), cell -> cut.unit().cut(cell, cut.type(), zone)));
    }
    return inRange(call((FunctionCall) expression));
  }

  @SuppressWarnings("unchecked") // An array, since a scan goes through it for every row.
  public final Evaluator<R>[] all(List<Expression> expressions) {
    return expressions.stream().map(this::of).toArray(Evaluator[]::new);
  }

  private Evaluator<R> map(Evaluator<R> value, UnaryOperator<Object> function) {
    return row -> {
      Object cell = value.evaluate(row);
      return cell == null ? null : function.apply(cell);
    };
  }

  /** A field of instants may hold them in several classes, and even hold days. */
  private Evaluator<R> comparable(Expression value) {
    return value.type() == FieldType.INSTANT
        ? map(of(value), cell -> Moments.instant(cell, zone))
        : of(value);
  }

  private Evaluator<R> comparison(Comparison comparison) {
    Evaluator<R> left = comparable(comparison.left());
    Evaluator<R> right = comparable(comparison.right());
    Comparison.Operator operator = comparison.operator();
    if (comparison.right() instanceof Literal literal && literal.value() != null) {
      Object bound = literal.value();
      return new Evaluator<>() {
        @Override
        public @Nullable Object evaluate(R row) {
          Object cell = left.evaluate(row);
          return cell == null ? null : compare(cell, operator, bound);
        }

        /** Most conditions are of this kind, and a scan asks each for every row. */
        @Override
        public boolean holds(R row) {
          Object cell = left.evaluate(row);
          return cell != null && compare(cell, operator, bound);
        }
      };
    }
    return row -> {
      Object one = left.evaluate(row);
      Object other = one == null ? null : right.evaluate(row);
      return (one == null || other == null) ? null : compare(one, operator, other);
    };
  }

  private static boolean compare(Object one, Comparison.Operator operator, Object other) {
    // Telling two texts apart is quicker than ordering them.
    if (one instanceof String text && !operator.needsOrder()) {
      return text.equals(other) == (operator == Comparison.Operator.EQUAL);
    }
    return operator.accepts(Cells.compare(one, other));
  }

  /** One part with the deciding value settles it; otherwise a null leaves it open. */
  private Evaluator<R> junction(Evaluator<R>[] parts, boolean deciding) {
    return row -> {
      boolean open = false;
      for (Evaluator<R> part : parts) {
        Object truth = part.evaluate(row);
        if (truth == null) {
          open = true;
        } else if ((Boolean) truth == deciding) {
          return truth;
        }
      }
      return open ? null : !deciding;
    };
  }

  private Evaluator<R> arithmetic(Arithmetic arithmetic) {
    Evaluator<R> left = of(arithmetic.left());
    Evaluator<R> right = of(arithmetic.right());
    return row ->
        left.evaluate(row) instanceof Number one && right.evaluate(row) instanceof Number other
            ? arithmetic.operator().apply(one, other, arithmetic.type())
            : null;
  }

  private Evaluator<R> choice(Case choice) {
    Evaluator<R>[] conditions = all(choice.conditions());
    Evaluator<R>[] results = all(choice.results());
    Evaluator<R> otherwise = of(choice.otherwise());
    return row -> {
      for (int i = 0; i < conditions.length; i++) {
        if (conditions[i].holds(row)) {
          return results[i].evaluate(row);
        }
      }
      return otherwise.evaluate(row);
    };
  }

  private Evaluator<R> call(FunctionCall call) {
    Evaluator<R>[] arguments = all(call.parts());
    if (call.function() instanceof NullTakingFunction function) {
      @Nullable Object[] cells = new Object[arguments.length];
      return row -> {
        for (int i = 0; i < cells.length; i++) {
          cells[i] = arguments[i].evaluate(row);
        }
        return function.apply(cells, zone);
      };
    }
    Object[] values = new Object[arguments.length];
    return row -> {
      for (int i = 0; i < values.length; i++) {
        Object value = arguments[i].evaluate(row);
        if (value == null) {
          return null;
        }
        values[i] = value;
      }
      return call.function().apply(values, zone);
    };
  }

  private Evaluator<R> inRange(Evaluator<R> value) {
    return row -> {
      try {
        return value.evaluate(row);
      } catch (DateTimeException | ArithmeticException pastTheEnd) {
        throw new ToolException(
            "An expression gives a date beyond the range of the calendar. Use a smaller interval, or leave such rows out with where.");
      }
    };
  }
}
