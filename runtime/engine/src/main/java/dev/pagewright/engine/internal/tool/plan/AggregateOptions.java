package dev.pagewright.engine.internal.tool.plan;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Syntax;
import java.util.List;

/** How much an aggregate may keep in memory. */
public final class AggregateOptions {
  public static final Option<Integer> MAX_GROUPS =
      Option.of(
          "max-groups",
          Syntax.COUNT,
          "100000",
          "Most groups in an aggregate, or rows that a page sorts.");
  public static final Option<Integer> MAX_DISTINCT =
      Option.of(
          "max-distinct",
          Syntax.COUNT,
          "1000000",
          "Most distinct values that an aggregate counts or ranks.");

  public static final List<Option<?>> ALL = List.of(MAX_GROUPS, MAX_DISTINCT);

  private AggregateOptions() {}
}
