package dev.pagewright.databases;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Seeded tables that relate by null, dangling, composite and text keys, and to themselves. */
final class Market {
  record Region(String code, String name, Long weight) {}

  record Buyer(long id, String regionCode, Long parentId, String name, Long weight) {}

  record Sale(
      long id, Long buyerId, String name, Long weight, BigDecimal amount, LocalDate soldOn) {}

  record Item(long saleId, long line, Long shelf, String bin, String name, Long weight) {}

  record Stock(long shelf, String bin, String name, Long weight) {}

  record Note(long id, Long buyerId, String name, Long weight) {}

  private static final Random RANDOM = new Random(21);
  private static final Set<Database> STORED = EnumSet.noneOf(Database.class);

  static final List<Region> REGIONS =
      Stream.of("n", "N", "s", "w").map(code -> new Region(code, name(), weight())).toList();
  static final List<Buyer> BUYERS = new ArrayList<>();
  static final List<Sale> SALES = new ArrayList<>();
  static final List<Item> ITEMS = new ArrayList<>();
  static final List<Stock> STOCK = new ArrayList<>();
  static final List<Note> NOTES = new ArrayList<>();

  static {
    for (long id = 1; id <= 12; id++) {
      BUYERS.add(new Buyer(id, pick("n", "n", "N", "s", "e", null), upTo(14), name(), weight()));
      NOTES.add(new Note(id, upTo(7), name(), weight()));
    }
    for (long id = 1; id <= 30; id++) {
      SALES.add(
          new Sale(
              id,
              pick(upTo(8), upTo(8), upTo(15)),
              name(),
              weight(),
              BigDecimal.valueOf(RANDOM.nextInt(5000), 2),
              LocalDate.of(2031, 1 + RANDOM.nextInt(3), 9)));
      for (long line = RANDOM.nextInt(4); line > 0; line--) {
        ITEMS.add(new Item(id, line, upTo(4), pick("x", "y", "X", null), name(), weight()));
      }
    }
    for (long shelf = 1; shelf <= 3; shelf++) {
      STOCK.add(new Stock(shelf, "x", name(), weight()));
      STOCK.add(new Stock(shelf, "y", name(), weight()));
    }
  }

  private Market() {}

  @SafeVarargs
  private static <T> T pick(T... choices) {
    return choices[RANDOM.nextInt(choices.length)];
  }

  private static Long upTo(int most) {
    return RANDOM.nextInt(8) == 0 ? null : Long.valueOf(1L + RANDOM.nextInt(most));
  }

  private static String name() {
    return pick("ash", "elm", "fir", "oak", null);
  }

  private static Long weight() {
    return upTo(6);
  }

  /** Makes the tables, in which each row is there once more for another tenant. */
  static synchronized void storeIn(Database database) {
    if (STORED.add(database)) {
      store(database, List.of("own", "other"), database::execute);
    }
  }

  static void store(Database database, List<String> tenants, Consumer<String> statements) {
    Map<String, List<? extends Record>> tables = new LinkedHashMap<>();
    tables.put("region (code VARCHAR(5)", REGIONS);
    tables.put("buyer (id BIGINT, region_code VARCHAR(5), parent_id BIGINT", BUYERS);
    tables.put("sale (id BIGINT, buyer_id BIGINT", SALES);
    tables.put("item (sale_id BIGINT, line BIGINT, shelf BIGINT, bin VARCHAR(5)", ITEMS);
    tables.put("stock (shelf BIGINT, bin VARCHAR(5)", STOCK);
    tables.put("note (id BIGINT, buyer_id BIGINT", NOTES);
    tables.forEach(
        (head, rows) -> {
          String name = "market_" + head.split(" ", 2)[0];
          String more = name.equals("market_sale") ? "amount DECIMAL(14, 2), sold_on DATE, " : "";
          statements.accept("DROP TABLE IF EXISTS " + name);
          statements.accept(
              "CREATE TABLE market_"
                  + head
                  + ", name VARCHAR(5), weight BIGINT, "
                  + more
                  + "tenant VARCHAR(5))");
          statements.accept(
              "INSERT INTO "
                  + name
                  + " VALUES "
                  + rows.stream()
                      .flatMap(
                          row -> tenants.stream().map(tenant -> valuesOf(row, tenant, database)))
                      .collect(joining(", ")));
        });
  }

  private static String valuesOf(Record row, String tenant, Database database) {
    List<Object> values = new ArrayList<>();
    for (var component : row.getClass().getRecordComponents()) {
      try {
        values.add(component.getAccessor().invoke(row));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
    values.add(tenant);
    return values.stream().map(database::literal).collect(joining(", ", "(", ")"));
  }
}
