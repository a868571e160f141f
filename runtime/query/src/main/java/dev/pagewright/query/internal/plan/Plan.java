package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Subquery;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.TupleShape;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a call asks, as a tree of steps. Each gives rows, and reads those of its input. */
public sealed interface Plan {
  /** Returns where its rows come from. */
  Scan scan();

  /** A step over the rows of another. */
  sealed interface Step extends Plan {
    Plan input();

    @Override
    default Scan scan() {
      return input().scan();
    }
  }

  /**
   * The rows of a table.
   *
   * @param asked what to hold them against; null for a plain page, which needs no explaining
   */
  record Scan(Table<?> table, @Nullable Asked asked) implements Plan {
    @Override
    public Scan scan() {
      return this;
    }
  }

  /**
   * The rows, whose related columns later steps can then name. None is repeated or left out.
   *
   * @param related a scan, with its own joins
   */
  record Join(Plan input, Hop hop, Plan related) implements Step {}

  /** A plan that names subqueries, which run first. */
  record With(Plan input, List<Subplan> subplans) implements Step {}

  /**
   * The plan of a subquery.
   *
   * @param value what it gives for each of its rows
   * @param values where those go
   */
  record Subplan(Plan plan, Expression value, boolean isOneValue, Subquery values) {}

  /** The rows that meet all conditions. Any condition on a list is within an {@code Any}. */
  record Filter(Plan input, List<Expression> conditions) implements Step {}

  /**
   * One row for each group: its keys, {@link Named#ROW_COUNT} and its measures. Without keys there
   * is exactly one.
   *
   * @param keys over a row, and over the current element of each list of a walk
   * @param measures each a {@link Figure}, which takes a row or an element once in a group
   */
  record Aggregate(Plan input, List<Computed> keys, List<Computed> measures, List<Walk> walks)
      implements Step {
    public TupleShape shape() {
      List<Column> columns = new ArrayList<>();
      keys.forEach(key -> columns.add(key.column()));
      columns.add(Named.ROW_COUNT.column());
      measures.forEach(measure -> columns.add(measure.column()));
      return new TupleShape(columns);
    }

    public List<Figure> figures() {
      return measures.stream().map(measure -> (Figure) measure.value()).toList();
    }
  }

  /** Groups with further columns, each of which may use those before it. */
  record Project(Plan input, List<Computed> columns) implements Step {}

  /** A step that needs every group, and that no store takes. */
  sealed interface AcrossGroups extends Step {}

  /**
   * Groups with further columns, each of which is a window or may use the columns before it.
   *
   * @param keys the first columns of a group, by which ties in a window go
   */
  record Over(Plan input, List<Computed> keys, List<Computed> columns) implements AcrossGroups {}

  /**
   * The groups, and an empty one for each period that a combination of the other keys lacks.
   *
   * @param time the value of a row whose {@link PeriodKey periods} are filled
   * @param first the measure with its least value; {@code last} has the greatest
   * @param conditions those on the rows, which may bound it
   */
  record Fill(
      Aggregate input, Expression time, Column first, Column last, List<Expression> conditions)
      implements AcrossGroups {}

  /**
   * The rows in an order, with nulls last and ties by the key. Without terms it is the source's own
   * order, or else the key's.
   *
   * @param mayTie how many of the terms rank the rows for the caller, if two can share a rank
   */
  record Sort(Plan input, List<Order> order, int mayTie) implements Step {}

  /** Up to so many rows, after an offset. */
  record Limit(Plan input, long offset, long count, boolean isInSubquery) implements Step {}

  /** A column that a step makes. */
  record Computed(Column column, Expression value) {}
}
