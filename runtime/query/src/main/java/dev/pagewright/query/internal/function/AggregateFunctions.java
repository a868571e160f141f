package dev.pagewright.query.internal.function;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The aggregate functions that take nothing but their cells. */
public final class AggregateFunctions {
  public static final AggregateFunction SUM = new Sum();
  public static final AggregateFunction MIN = Extreme.MIN;
  public static final AggregateFunction MAX = Extreme.MAX;
  public static final AggregateFunction COUNT = new Count();
  public static final AggregateFunction COUNT_DISTINCT = new CountDistinct();

  /** In the order of their columns in an answer, for those that have an argument of their own. */
  public static final List<AggregateFunction> ALL =
      List.of(
          SUM,
          new Average(),
          Extreme.MIN,
          Extreme.MAX,
          COUNT_DISTINCT,
          COUNT,
          Percentile.MEDIAN,
          Spread.STDDEV,
          Spread.STDDEV_POP,
          Spread.VARIANCE,
          Spread.VAR_POP);

  private static final Map<String, String> SYNONYMS =
      Map.of("stddev_samp", "stddev", "stdev", "stddev", "var_samp", "variance");

  private AggregateFunctions() {}

  public static @Nullable AggregateFunction named(String name) {
    String own = SYNONYMS.getOrDefault(name, name);
    return ALL.stream().filter(function -> function.name().equals(own)).findAny().orElse(null);
  }
}
