package dev.pagewright.engine.internal.pushdown;

import dev.pagewright.engine.internal.source.row.CellType;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.function.CalendarUnit;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Groups for a database to make.
 *
 * @param values what the rows of a group have in common
 * @param periods further keys, which split groups but are no cells of them
 * @param cut null for every group, in any order
 * @param isLarge whether there may be about as many groups as rows
 */
public record GroupQuery(
    List<Expression> conditions,
    List<Expression> values,
    List<Period> periods,
    List<Fold> folds,
    @Nullable Cut cut,
    boolean isLarge) {

  /**
   * The year, quarter, month or day that a field falls into.
   *
   * @param zone where an instant does, which is always cut to its day
   */
  public record Period(Expression.FieldValue field, CalendarUnit unit, ZoneId zone) {}

  /** A figure that every database computes exactly. A null argument is skipped. */
  public record Fold(Kind kind, Expression argument) {
    /** The functions, under their names in SQL. */
    public enum Kind {
      COUNT,
      COUNT_DISTINCT,
      SUM,
      MIN,
      MAX
    }

    public CellType type() {
      return kind == Kind.COUNT || kind == Kind.COUNT_DISTINCT ? CellType.INTEGER : argument.type();
    }
  }

  /** The first groups that meet some conditions. Both name a group's cells by {@link #cellAt}. */
  public record Cut(List<Expression> conditions, List<Store.Order> order, long limit) {}

  /** Returns what stands for one of a group's cells in a cut. */
  public static Expression.Named cellAt(int place, CellType type) {
    return new Expression.Named("c" + place, type);
  }
}
