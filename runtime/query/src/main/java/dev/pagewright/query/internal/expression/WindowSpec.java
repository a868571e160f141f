package dev.pagewright.query.internal.expression;

import dev.pagewright.query.internal.function.AggregateFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Expression.Over} does with its parts, which are its arguments, then what it parts
 * the groups by, and then what it orders them by.
 *
 * @param figure null unless the kind is {@code FIGURE}
 * @param descending for each term of the order
 */
public record WindowSpec(
    Kind kind,
    @Nullable AggregateFunction figure,
    int arguments,
    List<Boolean> descending,
    Frame frame) {
  /** What is computed for a group. */
  public enum Kind {
    RANK,
    DENSE_RANK,
    ROW_NUMBER,
    /** The first argument in the one group of the frame, or else the second in this group. */
    NEIGHBOUR,
    /** A figure of the argument in the groups of the frame. */
    FIGURE
  }

  /**
   * The groups that a value is taken from, by their places from the current one.
   *
   * @param withPeers whether an end at 0 takes in the groups that tie with the current one
   */
  public record Frame(int first, int last, boolean withPeers) {
    public static final int UNBOUNDED = Integer.MAX_VALUE;

    /** SQL's default. Without an order all groups tie, and so it has them all. */
    public static final Frame SO_FAR = new Frame(-UNBOUNDED, 0, true);

    /** Returns whether it reaches a number of groups away, so that a missing one would shift it. */
    public boolean countsGroups() {
      return (first != 0 && first != -UNBOUNDED) || (last != 0 && last != UNBOUNDED);
    }
  }

  /**
   * Returns what is equal for two that do the same. See {@link Expression} on comparing records.
   */
  List<Object> identity() {
    String name = figure == null ? "" : figure.name();
    return List.of(kind, name, descending, frame.first(), frame.last(), frame.withPeers());
  }
}
