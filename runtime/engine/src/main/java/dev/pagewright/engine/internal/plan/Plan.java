package dev.pagewright.engine.internal.plan;

import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.expression.Expression;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a call asks of the rows that its filters select, in the order in which it applies.
 *
 * @param where null to keep every row
 * @param aggregation null to keep the rows as they are
 * @param order by fields of the rows, or by columns of the groups
 * @param sortsRows whether the order is one of rows that the method can't give
 * @param zone where instants fall into days
 * @param usesZone whether the answer depends on that zone
 * @param warnings what the answer is to say about how the arguments were read
 */
public record Plan(
    @Nullable Where where,
    @Nullable Aggregation aggregation,
    List<SortArgument.Term> order,
    boolean sortsRows,
    Window window,
    ZoneId zone,
    boolean usesZone,
    List<String> warnings) {

  /** Returns the plan that only reads a window of the rows, in an order that the method gives. */
  public static Plan of(List<SortArgument.Term> order, Window window) {
    return new Plan(null, null, order, false, window, ZoneOffset.UTC, false, List.of());
  }

  /** Returns the conditions on whole rows, all of which must hold. */
  public List<Expression> conditions() {
    return where == null ? List.of() : where.conditions();
  }

  /** Returns whether it takes more than one page of the method's rows. */
  public boolean isScan() {
    return where != null || aggregation != null || sortsRows || window.isAll();
  }

  public Plan startingAt(Position start) {
    return new Plan(
        where,
        aggregation,
        order,
        sortsRows,
        new Window(start, window.limit()),
        zone,
        usesZone,
        warnings);
  }
}
