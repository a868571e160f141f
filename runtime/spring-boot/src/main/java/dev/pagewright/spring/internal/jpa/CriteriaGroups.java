package dev.pagewright.spring.internal.jpa;

import static java.util.Objects.requireNonNull;

import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.Storage;
import dev.pagewright.sql.internal.render.ExpressionSql;
import dev.pagewright.sql.internal.render.GroupCells;
import dev.pagewright.sql.internal.render.GroupQuery;
import dev.pagewright.sql.internal.render.Operand;
import dev.pagewright.sql.internal.statement.GroupFetch;
import jakarta.persistence.TypedQuery;
import jakarta.persistence.criteria.Expression;
import jakarta.persistence.criteria.Selection;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link GroupQuery} as one query without a subquery, which the Criteria API lacks. Each key is
 * selected too, so that Hibernate groups by its place and binds its parameters once.
 */
final class CriteriaGroups {
  private final Criteria<?, Object[]> criteria;
  private final GroupCells cells;
  private final List<Expression<?>> selected = new ArrayList<>();
  private final GroupQuery.@Nullable Cut cut;
  private final int width;
  private final boolean trial;

  CriteriaGroups(
      GroupQuery query,
      Criteria<?, Object[]> criteria,
      ExpressionSql expressions,
      Dialect dialect,
      boolean trial) {
    this.criteria = criteria;
    this.trial = trial;
    this.cells = new GroupCells(query, expressions, UnaryOperator.identity());
    this.cut = query.cut();
    List<Expression<?>> keys = new ArrayList<>();
    for (Operand value : cells.values()) {
      if (clips(value)) {
        select(GroupFetch.clipped(ofAnyRow(value).sql()), value.readAs());
        keys.add(criteria.expression(value.sql(), value.readAs()));
      } else {
        keys.add(select(value.sql(), value.readAs()));
      }
    }
    for (Operand figure : cells.figures()) {
      select(clips(figure) ? GroupFetch.clipped(figure.sql()) : figure.sql(), figure.readAs());
    }
    this.width = selected.size() + (cut == null ? 0 : 2);
    if (cut != null) {
      cut(cut, dialect);
    }
    cells.periods().forEach(period -> keys.add(select(period, String.class)));
    criteria.query().multiselect(new ArrayList<Selection<?>>(selected)).groupBy(keys);
  }

  private boolean clips(Operand cell) {
    return trial && GroupFetch.mayBeWide(cell.storage(), cell.wholeDigits());
  }

  private Expression<?> select(Sql sql, Class<?> type) {
    Expression<?> expression = criteria.expression(sql, type);
    selected.add(expression);
    return expression;
  }

  /** Groups that fail {@code having} are sorted last rather than left out, to count their rows. */
  private void cut(GroupQuery.Cut wanted, Dialect dialect) {
    ExpressionSql overGroups =
        cells.named(
            Stream.concat(
                    cells.values().stream().map(CriteriaGroups::ofAnyRow), cells.figures().stream())
                .toList());
    List<Sql> having = wanted.conditions().stream().map(overGroups::condition).toList();
    Sql fits =
        having.isEmpty()
            ? Sql.of("1")
            : Sql.of("CASE WHEN {} THEN 1 ELSE 0 END", Sql.join(" AND ", having));
    select(Sql.of("SUM(COUNT(*)) OVER ()"), BigDecimal.class);
    select(Sql.of("SUM({}) OVER ()", fits), BigDecimal.class);
    List<Dialect.Term> order = new ArrayList<>(overGroups.terms(wanted.order(), List.of()));
    if (!having.isEmpty()) {
      order.add(0, new Dialect.Term(fits, true, false));
    }
    if (!order.isEmpty()) {
      // Hibernate ends it with its own direction, which must fall on a term that has none.
      order.add(new Dialect.Term(Sql.of("COUNT(*)"), false, false));
      criteria.orderBy(dialect.order(order));
    }
  }

  /**
   * A key that is written again is, to a database, another expression, which needs an aggregate.
   */
  private static Operand ofAnyRow(Operand key) {
    return key.as(
        key.storage() == Storage.BOOLEAN
            ? Sql.of("(MIN(CASE WHEN {} THEN 1 WHEN NOT {} THEN 0 END) = 1)", key.sql(), key.sql())
            : Sql.of("MIN({})", key.sql()));
  }

  TypedQuery<Object[]> compile() {
    TypedQuery<Object[]> query = criteria.compile();
    if (cut != null) {
      return query.setMaxResults(Math.toIntExact(cut.limit()));
    }
    return trial ? query.setMaxResults(GroupFetch.FEW + 1) : query;
  }

  /**
   * Returns a row of the result as a scan's cells; null if it is a group that fails {@code having}.
   */
  @Nullable Object @Nullable [] read(Object[] row, long earlierRows) {
    @Nullable Object[] read = new Object[width];
    Arrays.setAll(read, i -> cells.cellOf(i, row[i]));
    return cut != null && earlierRows >= (Long) requireNonNull(read[width - 1]) ? null : read;
  }
}
