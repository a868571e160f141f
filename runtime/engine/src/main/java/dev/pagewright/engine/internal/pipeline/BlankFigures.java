package dev.pagewright.engine.internal.pipeline;

import dev.pagewright.engine.internal.filter.Explanation;
import dev.pagewright.engine.internal.group.Groups;
import dev.pagewright.engine.internal.plan.Aggregation;
import dev.pagewright.query.internal.expression.Expression.Aggregate;
import dev.pagewright.query.internal.value.Cells;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes groups on, and has each figure explained that is null or zero in all of them. */
record BlankFigures(Groups input, Aggregation aggregation, Explanation<?> explanation)
    implements Groups {
  @Override
  public void feed(Consumer<@Nullable Object[]> sink) throws Exception {
    List<Aggregate> figures = aggregation.measures();
    int first = aggregation.keys().size() + 1;
    BitSet blank = new BitSet();
    blank.set(0, figures.size());
    input.feed(
        cells -> {
          for (int i = blank.nextSetBit(0); i >= 0; i = blank.nextSetBit(i + 1)) {
            Object cell = cells[first + i];
            blank.set(i, cell == null || (cell instanceof Number && Cells.compare(cell, 0L) == 0));
          }
          sink.accept(cells);
        });
    explanation.noteBlank(blank.stream().mapToObj(figures::get).toList());
  }

  @Override
  public @Nullable Counts counts() {
    return input.counts();
  }

  @Override
  public void close() {
    input.close();
  }
}
