package dev.pagewright.query.internal.store;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Groups for a database to make. The cells of each are its values and then its folds. After a later
 * step one more follows, the number of rows in all groups.
 *
 * @param values what the rows of a group have in common
 * @param periods further keys, which split groups but are no cells of them
 * @param isLarge whether there may be about as many groups as rows
 * @param cells the columns by which later steps name the values and the folds
 */
public record Grouping(
    List<Expression> values,
    List<Period> periods,
    List<Fold> folds,
    boolean isLarge,
    List<Column> cells) {
  public static Grouping of(
      List<Expression> values, List<Period> periods, List<Fold> folds, boolean isLarge) {
    List<Column> cells = new ArrayList<>();
    Stream.concat(values.stream().map(Expression::type), folds.stream().map(Fold::type))
        .forEach(type -> cells.add(Column.computed("c" + cells.size(), type)));
    return new Grouping(values, periods, folds, isLarge, cells);
  }

  /** Returns all that it computes from a row. */
  public Stream<Expression> expressions() {
    return Stream.of(
            values.stream(),
            periods.stream().<Expression>map(Period::field),
            folds.stream().map(Fold::argument))
        .flatMap(Function.identity());
  }

  /**
   * The year, quarter, month or day that a field falls into.
   *
   * @param zone where an instant does, which is always cut to its day
   */
  public record Period(FieldValue field, CalendarUnit unit, ZoneId zone) {}

  /** A figure that a database computes exactly. A null argument is skipped. */
  public record Fold(Kind kind, Expression argument) {
    public static final Fold ROWS = new Fold(Kind.COUNT, Literal.ONE);

    /** The functions. */
    public enum Kind {
      COUNT,
      COUNT_DISTINCT,
      SUM,
      MIN,
      MAX,
      /** Of an odd number of values, both middles are the same. */
      LOWER_MIDDLE,
      UPPER_MIDDLE
    }

    public FieldType type() {
      return kind == Kind.COUNT || kind == Kind.COUNT_DISTINCT
          ? FieldType.INTEGER
          : argument.type();
    }
  }
}
