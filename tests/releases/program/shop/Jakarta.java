package shop;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.data.Limit;
import jakarta.data.Order;
import jakarta.data.page.CursoredPage;
import jakarta.data.page.Page;
import jakarta.data.page.PageRequest;
import jakarta.data.page.impl.CursoredPageRecord;
import jakarta.data.page.impl.PageRecord;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.UUID;

public class Jakarta {
  @PaginatedTool(batchSize = 7)
  public List<Item> jakartaList(PageRequest request) {
    return slice(Store.ROWS, request);
  }

  @PaginatedTool(batchSize = 7, sortable = "price")
  public Page<Item> jakartaPage(PageRequest request, Order<Item> order) {
    List<Item> all = Store.after(null, by(order));
    return new PageRecord<>(request, slice(all, request), request.requestTotal() ? all.size() : -1);
  }

  @PaginatedTool(batchSize = 7)
  public List<Item> jakartaLimit(Limit limit) {
    return Store.slice(Store.ROWS, limit.startAt() - 1, limit.maxResults());
  }

  /** Its key has a value of every type that a cursor can hold, and each must come back. */
  @PaginatedTool(batchSize = 7, sortable = "price")
  public CursoredPage<Item> jakartaCursored(PageRequest request, Order<Item> order) {
    Item last = request.cursor().map(key -> rowOf(key.elements().toArray())).orElse(null);
    List<Item> rest = Store.after(last, by(order));
    List<Item> rows = last == null ? slice(rest, request) : Store.slice(rest, 0, request.size());
    List<PageRequest.Cursor> cursors =
        rows.stream().map(row -> PageRequest.Cursor.forKey(keyOf(row))).toList();
    return new CursoredPageRecord<>(rows, cursors, -1, request, null, null);
  }

  private static Item rowOf(Object[] key) {
    Item row = new Item((Long) key[0], (Integer) key[1]);
    if (!Arrays.deepEquals(key, keyOf(row)) || !typesOf(key).equals(typesOf(keyOf(row)))) {
      throw new IllegalArgumentException("The key has changed: " + Arrays.deepToString(key));
    }
    return row;
  }

  private static List<?> typesOf(Object[] key) {
    return Arrays.stream(key).map(Object::getClass).toList();
  }

  private static Object[] keyOf(Item row) {
    ZonedDateTime time = ZonedDateTime.parse("2031-01-31T18:00:00.123456789+01:00[Europe/Paris]");
    return new Object[] {
      row.id(),
      row.price(),
      (byte) -1,
      (short) 2,
      5.1f,
      6.1,
      true,
      'c',
      "t\u00e9xt",
      BigInteger.TEN.pow(30),
      new BigDecimal("0.10"),
      new UUID(1, 2),
      DayOfWeek.MONDAY,
      new byte[] {1, 2},
      Date.from(time.toInstant()),
      Timestamp.from(time.toInstant()),
      new java.sql.Date(86_400_000),
      new java.sql.Time(1000),
      time,
      time.toInstant(),
      time.toOffsetDateTime(),
      time.toLocalDateTime(),
      time.toLocalDate(),
      time.toLocalTime(),
      time.toOffsetDateTime().toOffsetTime(),
      Year.of(2031),
      YearMonth.of(2031, 1),
      Duration.ofMinutes(90)
    };
  }

  private static List<Item> slice(List<Item> rows, PageRequest request) {
    return Store.slice(rows, (request.page() - 1) * request.size(), request.size());
  }

  private static Comparator<Item> by(Order<Item> order) {
    return order.sorts().stream()
        .map(sort -> Store.by(sort.property(), sort.isDescending()))
        .reduce(Comparator::thenComparing)
        .orElseThrow();
  }
}
