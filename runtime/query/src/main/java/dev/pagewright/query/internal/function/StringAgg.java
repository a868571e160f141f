package dev.pagewright.query.internal.function;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The texts of a group as one. Its cells are made by {@link #PIECE}, and carry what they are sorted
 * by, so that the order of the rows never shows.
 */
public final class StringAgg implements AggregateFunction {
  public static final StringAgg ALL = new StringAgg("string_agg", false);
  public static final StringAgg DISTINCT = new StringAgg("string_agg_distinct", true);

  /** Takes a text, the separator, and then each value to sort by and whether it descends. */
  public static final ScalarFunction PIECE =
      new NullTakingFunction("string_agg", "value, separator") {
        @Override
        public FieldType resultType(List<FieldType> arguments) {
          return FieldType.COMPOUND;
        }

        @Override
        public @Nullable Object apply(@Nullable Object[] arguments, ZoneId zone) {
          return arguments[0] == null ? null : new Piece(arguments.clone());
        }
      };

  private final String name;
  private final boolean isDistinct;

  private static final class Piece {
    final @Nullable Object[] cells;
    final String text;
    final String separator;

    Piece(@Nullable Object[] cells) {
      this.cells = cells;
      this.text = (String) requireNonNull(cells[0]);
      this.separator = (String) requireNonNull(cells[1]);
    }
  }

  private StringAgg(String name, boolean isDistinct) {
    this.name = name;
    this.isDistinct = isDistinct;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public FieldType resultType(FieldType argument) {
    return FieldType.TEXT;
  }

  private int compare(Piece one, Piece other) {
    for (int i = 2; i < one.cells.length; i += 2) {
      boolean descending = (Boolean) requireNonNull(one.cells[i + 1]);
      int comparison = Cells.compare(one.cells[i], other.cells[i], descending);
      if (comparison != 0) {
        return comparison;
      }
    }
    return isDistinct ? 0 : one.text.compareTo(other.text);
  }

  @Override
  public Accumulator start(String label, FieldType argument, AggregateMemory memory) {
    return new Accumulator() {
      private final Map<Piece, int[]> counts = new TreeMap<>(StringAgg.this::compare);
      private long chars;

      @Override
      public void add(Object cell) {
        Piece piece = (Piece) cell;
        int[] count = counts.get(piece);
        if (count != null && isDistinct) {
          return;
        }
        int more = piece.text.length() + (counts.isEmpty() ? 0 : piece.separator.length());
        chars += more;
        Texts.requireRoom("string_agg", chars);
        memory.addChars(more);
        if (count == null) {
          memory.addDistinct(piece);
          Arrays.stream(piece.cells).forEach(memory::addCell);
          counts.put(piece, new int[] {1});
        } else if (more > 0) {
          count[0]++;
        }
      }

      @Override
      public @Nullable Object result() {
        if (counts.isEmpty()) {
          return null;
        }
        StringJoiner joined = new StringJoiner(counts.keySet().iterator().next().separator);
        counts.forEach(
            (piece, count) -> Collections.nCopies(count[0], piece.text).forEach(joined::add));
        return joined.toString();
      }
    };
  }
}
