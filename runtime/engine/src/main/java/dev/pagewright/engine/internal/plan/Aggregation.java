package dev.pagewright.engine.internal.plan;

import dev.pagewright.engine.internal.source.row.Column;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Aggregate;
import dev.pagewright.query.internal.language.SoughtText;
import dev.pagewright.runtime.spi.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How rows are folded into groups, in two steps. The first gives each group its keys, its number of
 * rows and its measures; the second computes the answer's columns from those alone.
 *
 * @param keys over a row, and over the current element of each of {@code lists}
 * @param measures each takes a row or an element once in a group, whichever its argument is of
 * @param lists the chain of lists whose elements are grouped, the outermost first; mostly none
 * @param elementCondition what those elements must fit; null if any do
 * @param columns the keys, {@code row_count}, and then all that was asked for
 * @param having what a group must fit to be shown
 * @param sought the texts that the whole call compares values with, those of {@code where} first
 */
public record Aggregation(
    List<Expression> keys,
    List<Aggregate> measures,
    List<Column> lists,
    @Nullable Expression elementCondition,
    List<Output> columns,
    List<Expression> having,
    List<SoughtText> sought) {

  /** A column of the answer: an expression over keys, measures and the columns before it. */
  public record Output(String name, Expression value) {}

  public List<String> keyNames() {
    return columns.subList(0, keys.size()).stream().map(Output::name).toList();
  }

  public List<Field> fields() {
    return columns.stream().map(column -> column.value().type().fieldNamed(column.name())).toList();
  }
}
