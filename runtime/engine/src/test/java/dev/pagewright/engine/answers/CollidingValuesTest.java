package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Values with one hash code must not be compared each with each. */
@Tag("slow")
class CollidingValuesTest {
  private static final int BITS = 14;
  private static final int COUNT = 1 << BITS;
  private static final Field WITNESS = Field.of("witness", FieldType.INTEGER);

  /**
   * A few searches of a balanced tree for each value. A list takes {@code COUNT} steps for each.
   */
  private static final long MAX_COMPARISONS = 20L * BITS * COUNT;

  private final AtomicLong comparisons = new AtomicLong();

  /** A number that counts how often it is compared. */
  @SuppressWarnings("serial")
  private final class Counted extends BigInteger {
    Counted(BigInteger value) {
      super(value.toByteArray());
    }

    @Override
    public int compareTo(BigInteger other) {
      comparisons.incrementAndGet();
      return super.compareTo(other);
    }

    @Override
    public boolean equals(Object other) {
      comparisons.incrementAndGet();
      return super.equals(other);
    }

    @Override
    public int hashCode() {
      return super.hashCode();
    }
  }

  static Stream<Arguments> values() {
    return Stream.of(
        of("texts", FieldType.TEXT, CollidingValuesTest::text),
        of("small and large integers", FieldType.INTEGER, CollidingValuesTest::integer),
        of("local times", FieldType.DATE_TIME, CollidingValuesTest::dateTime),
        of(
            "decimals that are one double",
            FieldType.DECIMAL,
            i -> BigDecimal.ONE.add(BigDecimal.valueOf(i, 30))));
  }

  private static Arguments of(String name, FieldType type, IntFunction<Object> value) {
    return argumentSet(name, type, value);
  }

  private static String text(int i) {
    StringBuilder text = new StringBuilder();
    for (int bit = 0; bit < BITS; bit++) {
      text.append((i >> bit & 1) == 0 ? "Aa" : "BB");
    }
    return text.toString();
  }

  private static Object integer(int i) {
    return i % 2 == 0 ? (Object) ((long) i << 32 | i) : largeInteger(i);
  }

  private static BigInteger largeInteger(int i) {
    BigInteger high = BigInteger.valueOf(i + 1L).shiftLeft(64);
    return high.add(BigInteger.valueOf(Integer.toUnsignedLong(-high.hashCode())));
  }

  private static Object dateTime(int i) {
    LocalDate date = LocalDate.ofEpochDay(i);
    return date.atTime(LocalTime.ofNanoOfDay(date.hashCode()));
  }

  /** Gives each row twice, so that it is both added and found. */
  private static Client twice(IntFunction<Map<String, Object>> row, Field... fields) {
    Query<Map<String, Object>> query =
        Query.whole(() -> Batch.of(IntStream.range(0, 2 * COUNT).map(i -> i / 2).mapToObj(row)));
    return new Client(TestTool.of(query).fields(fields).server().maxGroups(COUNT));
  }

  /** A text can't count, so each key starts with a number that is the same in all of them. */
  private Counted witness() {
    return new Counted(largeInteger(0));
  }

  private void assertGroupsQuickly(Client client, String groupBy) {
    JsonNode answer =
        client.aggregate("`sort`:`row_count`,`limit`:1,`group_by`:`witness," + groupBy + "`");
    assertThat(answer.get("total").asInt()).isEqualTo(COUNT);
    assertThat(answer.at("/items/0/row_count").asInt()).isEqualTo(2);
    assertThat(comparisons).hasValueBetween(COUNT, MAX_COMPARISONS);
  }

  private static int countDistinct(Client client) {
    return client.aggregate("`count_distinct`:`v`").at("/items/0/count_distinct_v").asInt();
  }

  @ParameterizedTest
  @MethodSource("values")
  void areGroupedInFewComparisons(FieldType type, IntFunction<Object> value) {
    Client client =
        twice(i -> row("witness", witness(), "v", value.apply(i)), WITNESS, Field.of("v", type));

    assertGroupsQuickly(client, "v");
    assertThat(countDistinct(client)).isEqualTo(COUNT);
  }

  @Test
  void keysWhosePartsCancelOutAreGroupedInFewComparisons() {
    Client client =
        twice(
            i ->
                row(
                    "witness",
                    witness(),
                    "a",
                    i,
                    "b",
                    31 * (COUNT - i),
                    "c",
                    i % 2 == 0 ? null : 0),
            WITNESS,
            Field.of("a", FieldType.INTEGER),
            Field.of("b", FieldType.INTEGER),
            Field.of("c", FieldType.INTEGER));

    assertGroupsQuickly(client, "c,a,b");
  }

  @Test
  void distinctValuesOfMixedClassesAreCountedInFewComparisons() {
    Client client =
        twice(
            i -> row("v", integer(i) instanceof BigInteger large ? new Counted(large) : integer(i)),
            Field.of("v", FieldType.INTEGER));

    assertThat(countDistinct(client)).isEqualTo(COUNT);
    assertThat(comparisons).hasValueBetween(COUNT / 2, MAX_COMPARISONS);
  }
}
