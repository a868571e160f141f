package shop;

import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** Rows with the ids 1 to 23, and the price {@code id % 3}, as a database would give them. */
final class Store {
  static final List<Item> ROWS =
      LongStream.rangeClosed(1, 23).mapToObj(id -> new Item(id, (int) (id % 3))).toList();

  private Store() {}

  static <T> List<T> slice(List<T> rows, long offset, long limit) {
    return rows.stream().skip(offset).limit(limit).toList();
  }

  static List<Item> after(Item last, Comparator<Item> order) {
    return ROWS.stream()
        .sorted(order)
        .filter(row -> last == null || order.compare(row, last) > 0)
        .toList();
  }

  static Comparator<Item> by(String property, boolean descending) {
    Comparator<Item> order =
        switch (property) {
          case "id" -> Comparator.comparingLong(Item::id);
          case "price" -> Comparator.comparingInt(Item::price);
          default -> throw new IllegalArgumentException(property);
        };
    return descending ? order.reversed() : order;
  }
}
