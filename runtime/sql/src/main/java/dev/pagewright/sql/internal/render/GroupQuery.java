package dev.pagewright.sql.internal.render;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.Order;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one statement of groups asks.
 *
 * @param cut null for every group, in any order
 */
public record GroupQuery(List<Expression> conditions, Grouping grouping, @Nullable Cut cut) {
  /** The first groups that meet some conditions. Both name the cells of the grouping. */
  public record Cut(List<Expression> conditions, List<Order> order, long limit) {}
}
