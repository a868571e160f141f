package dev.pagewright.query.internal.row;

import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** How steps read one kind of row. */
public interface RowShape<R> {
  /** Returns a reader of one column, for use on one thread. */
  ColumnReader<R> cellReader(Column column);

  default ListReader<R> listReader(Column list) {
    return new ListReader<>() {
      @Override
      public List<?> elements(R row) {
        return List.of();
      }

      @Override
      public List<?> elementsIn(Object element) {
        return List.of();
      }
    };
  }

  /** Returns the shape of the rows alone, without those that are joined to them. */
  default RowShape<R> own() {
    return this;
  }

  /** Returns the parts of a row's unique key, exposed or not; none if it has no key. */
  default @Nullable Object[] keyOf(R row) {
    return new Object[0];
  }

  /** Returns what gives the bytes of row after row, as far as nothing else counts them. */
  default ToLongFunction<R> sizes() {
    return row -> 0;
  }

  /** Reads all of a row that a step keeps, before its source lets go of it. */
  default void load(R row) {}
}
