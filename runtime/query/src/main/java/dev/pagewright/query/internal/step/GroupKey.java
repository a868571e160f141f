package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.value.Cells;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values that the rows of a group share. It is {@code Comparable} because a hash map can then
 * search keys with one hash code as a tree.
 */
final class GroupKey implements Comparable<GroupKey> {
  private static final Comparator<@Nullable Object> NULLS_LAST =
      Comparator.nullsLast(Cells::compare);

  private final @Nullable Object[] parts;

  private GroupKey(@Nullable Object[] parts) {
    this.parts = parts;
  }

  /** Returns what a map finds the group by. The usual key, one text, needs no wrapper. */
  static Object of(@Nullable Object[] parts) {
    return parts.length == 1 && parts[0] instanceof String text ? text : new GroupKey(parts);
  }

  @Override
  public int compareTo(GroupKey other) {
    return Arrays.compare(parts, other.parts, NULLS_LAST);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof GroupKey key)) {
      return false;
    }
    for (int i = 0; i < parts.length; i++) {
      if (!Objects.equals(parts[i], key.parts[i])) {
        return compareTo(key) == 0;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (Object part : parts) {
      hash = 31 * hash + (part == null ? 0 : Cells.hash(part));
    }
    return hash;
  }
}
