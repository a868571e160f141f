package dev.pagewright.query.internal.join;

import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.value.Cells;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a scan, which start once the related rows that steps need are read. */
public final class JoinedScan<R> extends RowStep<R> {
  /** With more keys than this, all related rows are read. */
  private static final int MAX_KEYS = 50_000;

  private final Relation<R> relation;
  private final JoinedShape<R> shape;

  /** Takes in {@code relation} where the rows come from, which can be asked for their keys. */
  public JoinedScan(Rows<R> rows, Relation<R> relation, JoinedShape<R> shape) {
    super(rows);
    this.relation = relation;
    this.shape = shape;
  }

  @Override
  public JoinedShape<R> type() {
    return shape;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    shape.loadRelated(this::keysOf);
    return input.feed(sink);
  }

  @Override
  public boolean isKnownToExceed(long rows) throws Exception {
    return input.isKnownToExceed(rows);
  }

  private @Nullable Set<Object> keysOf(Column column) throws Exception {
    Set<Object> keys = new HashSet<>();
    Predicate<@Nullable Object> add =
        cell -> {
          Stream.ofNullable(Cells.matchable(cell)).forEach(keys::add);
          return keys.size() <= MAX_KEYS;
        };
    if (!feedDistinct(column, add)) {
      ColumnReader<R> cells = shape.own().cellReader(column);
      try (Rows<R> rows = relation.rows()) {
        rows.feed(row -> add.test(cells.read(row)));
      }
    }
    return keys.size() > MAX_KEYS ? null : keys;
  }

  /** Returns false if the store can't tell the values of a column. */
  private boolean feedDistinct(Column column, Predicate<@Nullable Object> sink) throws Exception {
    Pushed<@Nullable Object[]> all =
        relation.aggregate(
            Grouping.of(
                List.of(new FieldValue(column)), List.of(), List.of(Grouping.Fold.ROWS), true));
    // One of them may be null.
    Pushed<@Nullable Object[]> first =
        all.then((Relation<@Nullable Object[]> groups) -> groups.limit(0, MAX_KEYS + 2));
    Relation<@Nullable Object[]> values = (first.isTaken() ? first : all).relation();
    if (values == null) {
      return false;
    }
    try {
      values.rows().feed(cells -> sink.test(cells[0]));
      return true;
    } catch (NotPushedException e) {
      return false;
    }
  }
}
