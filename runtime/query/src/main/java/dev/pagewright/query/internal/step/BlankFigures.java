package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.explain.Explanation;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.value.Cells;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Passes groups on, and has each figure explained that is null or zero in all of them. */
public final class BlankFigures extends RowStep<@Nullable Object[]> {
  private final Plan.Aggregate step;
  private final Explanation<?> explanation;

  public BlankFigures(
      Rows<@Nullable Object[]> input, Plan.Aggregate step, Explanation<?> explanation) {
    super(input);
    this.step = step;
    this.explanation = explanation;
  }

  @Override
  public boolean feed(Predicate<@Nullable Object[]> sink) throws Exception {
    List<Figure> figures = step.figures();
    int first = step.keys().size() + 1;
    BitSet blank = new BitSet();
    blank.set(0, figures.size());
    boolean ended =
        input.feed(
            cells -> {
              for (int i = blank.nextSetBit(0); i >= 0; i = blank.nextSetBit(i + 1)) {
                Object cell = cells[first + i];
                blank.set(
                    i, cell == null || (cell instanceof Number && Cells.compare(cell, 0L) == 0));
              }
              return sink.test(cells);
            });
    explanation.noteBlank(blank.stream().mapToObj(figures::get).toList());
    return ended;
  }
}
