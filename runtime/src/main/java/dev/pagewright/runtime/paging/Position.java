package dev.pagewright.runtime.paging;

import dev.pagewright.runtime.spi.Key;
import org.jspecify.annotations.Nullable;

/** A place in a result, from which reading can go on. */
public sealed interface Position {
  /** The start of any result. */
  Position START = new Offset(0);

  /** After this many rows. */
  record Offset(long rows) implements Position {}

  /** After the row with this key. */
  record After(Key key) implements Position {}

  /**
   * At a backend's token, or within the batch that it stands for.
   *
   * @param token null for the first batch
   * @param skip how many rows of that batch were already read
   * @param size the limit that the batch was fetched with, so that it comes back the same
   */
  record Token(@Nullable String token, int skip, int size) implements Position {}
}
