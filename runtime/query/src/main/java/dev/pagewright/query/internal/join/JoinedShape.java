package dev.pagewright.query.internal.join;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.Precomputed;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.ListReader;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.row.RunContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Rows as they are, whose related columns are looked up. */
public final class JoinedShape<R> implements RowShape<R>, Precomputed<R> {
  private final RowShape<R> own;
  private final List<? extends Related> joins;
  private final RunContext context;
  private final Map<Hop, Lookup<R>> lookups = new LinkedHashMap<>();

  /** Tells which related rows are needed. */
  public interface Keys {
    /** Returns the matchable values that the rows have in a column; null if they are too many. */
    @Nullable Set<Object> of(Column column) throws Exception;
  }

  public JoinedShape(RowShape<R> own, List<? extends Related> joins, RunContext context) {
    this.own = own;
    this.joins = joins;
    this.context = context;
  }

  private Lookup<R> lookup(Hop hop) {
    return lookups.computeIfAbsent(
        hop,
        unused ->
            new Lookup<>(
                joins.stream().filter(join -> join.hop().equals(hop)).findAny().orElseThrow(),
                own,
                context));
  }

  /** Returns whether any step has asked for a related column. */
  public boolean isNeeded() {
    return !lookups.isEmpty();
  }

  /** Reads the related rows, once every step has its readers. */
  public void loadRelated(Keys keys) throws Exception {
    for (Lookup<R> lookup : lookups.values()) {
      lookup.load(keys);
    }
  }

  @Override
  public ColumnReader<R> cellReader(Column column) {
    Hop hop = column.hop();
    return hop == null ? own.cellReader(column) : lookup(hop).cellReader(column);
  }

  @Override
  public ListReader<R> listReader(Column list) {
    Hop hop = list.hop();
    return hop == null ? own.listReader(list) : lookup(hop).listReader(list);
  }

  @Override
  public @Nullable Evaluator<R> evaluatorOf(Expression expression) {
    Hop hop = Rebasing.soleHopOf(expression);
    return hop == null ? null : lookup(hop).evaluatorOf(expression);
  }

  @Override
  public RowShape<R> own() {
    return own;
  }

  @Override
  public @Nullable Object[] keyOf(R row) {
    return own.keyOf(row);
  }

  @Override
  public ToLongFunction<R> sizes() {
    return own.sizes();
  }

  @Override
  public void load(R row) {
    own.load(row);
  }
}
