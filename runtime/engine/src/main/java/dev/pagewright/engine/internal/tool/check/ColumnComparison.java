package dev.pagewright.engine.internal.tool.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.CheckReport.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares each pushed field, as a scan reads it, with what the database makes of its column. Both
 * sides add up a hash of each row's key and value, so no row is kept.
 */
final class ColumnComparison<R> {
  private final Relation<R> store;
  private final RowType<R> type;
  private final List<Column> fields;
  private final List<Column> key;

  ColumnComparison(Relation<R> store, RowType<R> type, Set<String> keyFields) {
    this.store = store;
    this.type = type;
    this.fields =
        type.columns().flatten(List.of()).stream()
            .filter(field -> store.filter(new IsNull(new FieldValue(field))).isTaken())
            .toList();
    this.key =
        fields.stream()
            .filter(field -> keyFields.contains(field.path()) && isGrouped(field))
            .toList();
  }

  private boolean isGrouped(Column field) {
    return store.sort(List.of(Order.byField(field, false))).isTaken();
  }

  /** Adds a finding if some field differs, and returns a line that says what was compared. */
  String run(Findings findings) throws Exception {
    List<Column> grouped = fields.stream().filter(field -> isGrouped(field)).toList();
    long[] scanned = scan(grouped);
    List<Column> differing = new ArrayList<>();
    for (int i = 0; i < scanned.length; i++) {
      if (scanned[i] != inDatabase(grouped.get(i))) {
        differing.add(grouped.get(i));
      }
    }
    // A key that differs makes every other field seem to.
    List<Column> differingKey = key.stream().filter(differing::contains).toList();
    if (!differing.isEmpty()) {
      findings.add(
          Kind.FIELD_DIFFERS,
          "The rows and the database's columns disagree on "
              + names(differingKey.isEmpty() ? differing : differingKey)
              + ", so answers that are computed in the database are wrong. Likely cause: a mapper, constructor or getter changes the value, or the data changed during the check. Leave such a field out of pushDown.");
    }
    List<Column> others = fields.stream().filter(field -> !grouped.contains(field)).toList();
    return "compared with their columns: "
        + (grouped.isEmpty() ? "no field, as none is pushed" : names(grouped))
        + (others.isEmpty() ? "" : "; too long for this database to group: " + names(others));
  }

  private static String names(List<Column> columns) {
    return columns.stream().map(Column::path).collect(joining(", "));
  }

  private long[] scan(List<Column> compared) throws Exception {
    List<CellReader<R>> keyCells = type.cellReaders(key);
    List<CellReader<R>> cells = type.cellReaders(compared);
    long[] sums = new long[compared.size()];
    store
        .rows()
        .feed(
            row -> {
              long ofKey = 0;
              for (CellReader<R> part : keyCells) {
                ofKey = mix(ofKey, part.read(row));
              }
              for (int i = 0; i < sums.length; i++) {
                sums[i] += mix(ofKey, cells.get(i).read(row));
              }
              return true;
            });
    return sums;
  }

  private long inDatabase(Column field) throws Exception {
    List<Expression> values =
        Stream.concat(key.stream(), Stream.of(field)).<Expression>map(FieldValue::new).toList();
    Pushed<@Nullable Object[]> groups =
        store.aggregate(Grouping.of(values, List.of(), List.of(Grouping.Fold.ROWS), true));
    long[] sum = {0};
    requireNonNull(groups.relation(), groups.reason())
        .rows()
        .feed(
            cells -> {
              long hash = 0;
              for (int i = 0; i < values.size(); i++) {
                hash = mix(hash, cells[i]);
              }
              sum[0] += hash * (Long) requireNonNull(cells[values.size()]);
              return true;
            });
    return sum[0];
  }

  private static long mix(long hash, @Nullable Object cell) {
    int own =
        cell instanceof Number number && Cells.isFinite(number)
            ? Cells.exact(number).stripTrailingZeros().hashCode()
            : cell == null ? Integer.MIN_VALUE : Cells.hash(cell);
    return new SplittableRandom(hash + own).nextLong();
  }
}
