package dev.pagewright.engine.internal.source.method;

import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Follows a sequence of tuples, and tells when no allowed order explains it. Only numbers and times
 * are judged: where text, enums and nulls sort is up to the database.
 */
final class OrderGuard {
  /** Past this, a key has too many possible orders to try. */
  private static final int MAX_PARTS = 4;

  /** One step of an order: which value of the tuple, and in which direction. */
  record Step(int part, boolean descending) {}

  private final List<List<Step>> orders;
  private @Nullable Object @Nullable [] previous;

  private OrderGuard(List<List<Step>> orders) {
    this.orders = new ArrayList<>(orders);
  }

  static OrderGuard of(List<Step> order) {
    return new OrderGuard(List.of(order));
  }

  /** Allows the parts in any rank and direction, as nothing says how a query orders its key. */
  static OrderGuard ofAnyOrder(int parts) {
    List<List<Step>> orders = List.of(List.of());
    for (int rank = 0; rank < parts && parts <= MAX_PARTS; rank++) {
      orders = orders.stream().flatMap(order -> longer(order, parts).stream()).toList();
    }
    return new OrderGuard(orders);
  }

  private static List<List<Step>> longer(List<Step> order, int parts) {
    List<List<Step>> longer = new ArrayList<>();
    for (int part = 0; part < parts; part++) {
      if (!order.contains(new Step(part, false)) && !order.contains(new Step(part, true))) {
        for (boolean descending : List.of(false, true)) {
          List<Step> steps = new ArrayList<>(order);
          steps.add(new Step(part, descending));
          longer.add(steps);
        }
      }
    }
    return longer;
  }

  /** Takes the next tuple, and returns whether all so far are in order. */
  boolean accepts(@Nullable Object[] values) {
    @Nullable Object[] before = previous;
    if (before != null && before.length == values.length) {
      orders.removeIf(order -> contradicts(order, before, values));
    }
    // A null is passed over, so that the values on its two sides meet.
    if (values.length > 0 && values[0] != null) {
      previous = values;
    }
    return !orders.isEmpty();
  }

  /** Returns whether a tuple could come next, without taking it. */
  boolean allows(@Nullable Object[] values) {
    OrderGuard trial = new OrderGuard(orders);
    trial.previous = previous;
    return trial.accepts(values);
  }

  private static boolean contradicts(
      List<Step> order, @Nullable Object[] before, @Nullable Object[] after) {
    for (Step step : order) {
      OptionalInt comparison = compare(before[step.part()], after[step.part()]);
      if (comparison.isEmpty()) {
        return false;
      }
      if (comparison.getAsInt() != 0) {
        return step.descending() == (comparison.getAsInt() < 0);
      }
    }
    return false;
  }

  /** Compares two values, if every database would agree. */
  @SuppressWarnings("unchecked") // Both are of one class, which is Comparable.
  private static OptionalInt compare(@Nullable Object one, @Nullable Object other) {
    if (Objects.equals(one, other)) {
      return OptionalInt.of(0);
    }
    Object a = onOneScale(one);
    Object b = onOneScale(other);
    return a instanceof Comparable && b != null && a.getClass() == b.getClass()
        ? OptionalInt.of(((Comparable<Object>) a).compareTo(b))
        : OptionalInt.empty();
  }

  private static @Nullable Object onOneScale(@Nullable Object value) {
    if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      // Adding zero turns -0.0 into 0.0.
      return Double.isNaN(number) ? null : number + 0.0;
    }
    if (value instanceof OffsetDateTime time) {
      return time.toInstant();
    }
    if (value instanceof ZonedDateTime time) {
      return time.toInstant();
    }
    boolean isTime =
        value instanceof Date || (value instanceof Temporal && !(value instanceof OffsetTime));
    return value instanceof Number || isTime ? value : null;
  }
}
