package dev.pagewright.query.internal.join;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.value.Cells;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows with some keys, as one relation for each batch of those. No two batches have a key in
 * common, so their rows, and their groups by that key, only need to follow each other.
 */
public record Batches<R>(List<Relation<R>> parts) implements Relation<R> {
  /** A statement takes about a thousand values. */
  private static final int KEYS = 900;

  /** Returns the rows with these values in a column, or else all, if their store can't tell. */
  public static <R> Relation<R> of(Relation<R> all, Column column, Collection<Object> keys) {
    List<Literal> values =
        keys.stream().sorted(Cells::compare).map(key -> new Literal(key, column.type())).toList();
    List<Relation<R>> parts = new ArrayList<>();
    for (int i = 0; i < values.size(); i += KEYS) {
      Relation<R> part =
          all.filter(
                  new In(
                      new FieldValue(column), values.subList(i, Math.min(values.size(), i + KEYS))))
              .relation();
      if (part == null) {
        return all;
      }
      parts.add(part);
    }
    return new Batches<>(parts);
  }

  private <T> Pushed<T> each(Function<Relation<R>, Pushed<T>> step) {
    List<Relation<T>> next = new ArrayList<>();
    for (Relation<R> part : parts) {
      Pushed<T> pushed = step.apply(part);
      if (pushed.relation() == null) {
        return pushed;
      }
      next.add(pushed.relation());
    }
    return Pushed.taken(new Batches<>(next));
  }

  @Override
  public @Nullable Object database() {
    return parts.get(0).database();
  }

  @Override
  public boolean isSnapshot() {
    return parts.get(0).isSnapshot();
  }

  @Override
  public Pushed<R> join(Hop hop, Relation<?> related) {
    return each(part -> part.join(hop, related));
  }

  @Override
  public Pushed<R> filter(Expression condition) {
    return each(part -> part.filter(condition));
  }

  @Override
  public Pushed<@Nullable Object[]> aggregate(Grouping grouping) {
    return each(part -> part.aggregate(grouping));
  }

  @Override
  public Pushed<R> sort(List<Order> order) {
    return Pushed.refused("the rows come in batches");
  }

  @Override
  public Pushed<R> limit(long offset, long count) {
    return Pushed.refused("the rows come in batches");
  }

  @Override
  public Rows<R> rows() throws Exception {
    return new RowStep<>(parts.get(0).rows()) {
      @Override
      public boolean feed(Predicate<R> sink) throws Exception {
        boolean wanted = input.feed(sink);
        for (int i = 1; wanted && i < parts.size(); i++) {
          wanted = parts.get(i).rows().feed(sink);
        }
        return wanted;
      }

      @Override
      public OptionalLong total() {
        return OptionalLong.empty();
      }
    };
  }

  @Override
  public void close() {
    parts.get(0).close();
  }
}
