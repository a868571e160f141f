package dev.pagewright.query.internal.function;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The running value of one measure in one group. As in SQL, it never sees a null. */
public interface Accumulator {
  void add(Object cell);

  /**
   * Takes in what a database made of several values: their sum for a sum or a mean, and otherwise a
   * value that stands for them all.
   */
  default void merge(Object cell, long values) {
    add(cell);
  }

  /**
   * Takes out the oldest cell that is still in, if {@link AggregateFunction#startMoving} made this.
   */
  default void remove(Object cell) {
    throw new IllegalStateException("This figure can't move");
  }

  /** Returns the figure, or null if there was no value to compute it from. */
  @Nullable Object result();

  /** Returns the cells of a finished group: its key, its number of rows, and its figures. */
  static @Nullable Object[] groupOf(@Nullable Object[] key, long rows, Accumulator[] figures) {
    @Nullable Object[] cells = Arrays.copyOf(key, key.length + 1 + figures.length);
    cells[key.length] = rows;
    for (int i = 0; i < figures.length; i++) {
      cells[key.length + 1 + i] = figures[i].result();
    }
    return cells;
  }
}
