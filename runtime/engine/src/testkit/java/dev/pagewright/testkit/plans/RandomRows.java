package dev.pagewright.testkit.plans;

import static dev.pagewright.testkit.TestTool.row;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.MapWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The rows that {@link RandomPlans} asks about. Values come from small sets, so that they tie, and
 * any but {@code id} may be null. Decimals have two places and times whole seconds, so that a
 * database can hold each of them.
 */
public final class RandomRows {
  public static final List<String> STATES = List.of("OPEN", "PAID", "DRAFT");

  static final List<String> TEXTS =
      List.of("", "a", "A", "a ", " b", "b", "ab;c", "\u00e1", "B;a;b", "5%", "a_b", "O'N", "a\\b");

  /** The ends of years, quarters, months and weeks, and days on which clocks change. */
  static final List<LocalDate> DAYS =
      Stream.of(
              "2030-12-29",
              "2030-12-30",
              "2030-12-31",
              "2031-01-01",
              "2031-01-31",
              "2031-02-28",
              "2031-03-09",
              "2031-03-30",
              "2031-03-31",
              "2031-04-01",
              "2031-10-26",
              "2032-02-29")
          .map(LocalDate::parse)
          .toList();

  private final Dice dice;
  private final boolean withLists;

  public RandomRows(long seed, boolean withLists) {
    this.dice = new Dice(seed);
    this.withLists = withLists;
  }

  public static Field[] fields(boolean withLists) {
    List<Field> fields =
        new ArrayList<>(
            List.of(
                Field.of("id", FieldType.INTEGER),
                Field.of("word", FieldType.TEXT),
                Field.of("note", FieldType.TEXT),
                Field.enumOf("state", STATES.toArray(String[]::new)),
                Field.of("flag", FieldType.BOOLEAN),
                Field.of("n", FieldType.INTEGER),
                Field.of("d", FieldType.DECIMAL),
                Field.of("ratio", FieldType.FLOATING),
                Field.of("born", FieldType.DATE),
                Field.of("due", FieldType.DATE),
                Field.of("seen_at", FieldType.INSTANT),
                Field.of("local_at", FieldType.DATE_TIME)));
    if (withLists) {
      fields.add(Field.of("tags", FieldType.TEXT).inList());
      fields.add(
          Field.object(
                  "lines",
                  new MapWriter(
                      Field.of("product", FieldType.TEXT),
                      Field.of("quantity", FieldType.INTEGER),
                      Field.of("price", FieldType.DECIMAL)))
              .inList());
    }
    return fields.toArray(Field[]::new);
  }

  /** Returns rows with the ids from 1, whose entries are in the order of {@link #fields}. */
  public List<Map<String, Object>> next(int count) {
    return LongStream.rangeClosed(1, count).mapToObj(this::rowWith).toList();
  }

  private Map<String, Object> rowWith(long id) {
    Map<String, Object> row = row("id", id);
    row.put("word", orNull(dice.pick(TEXTS)));
    row.put("note", orNull(dice.pick(TEXTS)));
    row.put("state", orNull(dice.pick(STATES)));
    row.put("flag", orNull(dice.oneIn(2)));
    row.put("n", orNull(whole()));
    row.put("d", orNull(decimal()));
    row.put("ratio", orNull(dice.pick(0.1, 0.2, 0.5, -1.25, 0.0, 3.0)));
    row.put("born", orNull(dice.pick(DAYS)));
    row.put("due", orNull(dice.pick(DAYS)));
    row.put("seen_at", orNull(instant()));
    row.put("local_at", orNull(localTime()));
    if (withLists) {
      row.put("tags", orNull(listOf(() -> orNull(dice.pick(TEXTS)))));
      row.put("lines", orNull(listOf(this::line)));
    }
    return row;
  }

  private Map<String, Object> line() {
    Map<String, Object> line = row();
    line.put("product", orNull(dice.pick(TEXTS)));
    line.put("quantity", orNull(whole()));
    line.put("price", orNull(decimal()));
    return line;
  }

  private long whole() {
    return dice.oneIn(12) ? dice.pick(Long.MAX_VALUE, Long.MIN_VALUE) : dice.between(-3, 5);
  }

  private BigDecimal decimal() {
    return BigDecimal.valueOf(
        dice.oneIn(2) ? dice.between(-4, 8) * 25 : dice.between(-999, 9999), 2);
  }

  private Instant instant() {
    return dice.pick(DAYS)
        .atTime(
            dice.pick(0, 1, 3, 10, 12, 18, 22, 23), dice.pick(0, 0, 30, 59), dice.pick(0, 0, 59))
        .toInstant(ZoneOffset.UTC);
  }

  /** Never an hour that a zone skips or repeats, which has no one instant. */
  private LocalDateTime localTime() {
    return dice.pick(DAYS).atTime(dice.pick(0, 12, 23), dice.pick(0, 59));
  }

  private List<Object> listOf(Supplier<Object> element) {
    return Stream.generate(element).limit(dice.between(0, 3)).toList();
  }

  private Object orNull(Object value) {
    return dice.oneIn(6) ? null : value;
  }
}
