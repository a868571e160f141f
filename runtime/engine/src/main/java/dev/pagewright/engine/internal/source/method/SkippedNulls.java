package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks backward for rows that a walk by key passed over: SQL finds no null after a key, so such
 * rows are lost from the end of the result, or of a run of equal values that a batch ended in.
 */
final class SkippedNulls<R> {
  private final ReadRequest<R> request;
  private final RowIdentity<R> identity;
  private final Query.ByKey<R> backward;

  SkippedNulls(ReadRequest<R> request, RowIdentity<R> identity, Query.ByKey<R> backward) {
    this.request = request;
    this.identity = identity;
    this.backward = backward;
  }

  /** Returns whether the query after a key, which gave rows with these keys, left any out. */
  boolean exist(Key after, List<Key> batch) {
    // Spring's key of one part is the id, and one without names is an offset.
    if (after.names().size() < 2) {
      return false;
    }
    if (batch.isEmpty()) {
      return standsBefore(null, after);
    }
    if (!request.isScan() || after.names().size() == 2) {
      return false;
    }
    // Nothing says which part is sorted by first, so the run may end where any of them changes.
    Set<Integer> runEnds = new TreeSet<>();
    after
        .toMap()
        .forEach(
            (name, value) ->
                IntStream.range(0, batch.size())
                    .filter(i -> !Objects.deepEquals(batch.get(i).toMap().get(name), value))
                    .findFirst()
                    .ifPresent(runEnds::add));
    return runEnds.stream()
        .anyMatch(
            i ->
                KeysetRows.hasNull(batch.get(i))
                    || standsBefore(batch.get(i), i == 0 ? after : batch.get(i - 1)));
  }

  /** Returns whether an unread row with a null in its key stands where the last one read should. */
  private boolean standsBefore(@Nullable Key next, Key lastRead) {
    try {
      Fetched<R> fetched = Fetched.read(backward.fetch(next, 1), 1);
      int last = fetched.rows().size() - 1;
      Key key = last < 0 ? lastRead : KeysetRows.keysOf(fetched).get(last);
      return KeysetRows.hasNull(key)
          && !key.equals(lastRead)
          && !identity.wasAdmitted(fetched.rows().get(last));
    } catch (Exception refused) {
      request.call().checkRunning();
      Log.debug("The method of " + request.tool().name() + " refused a probe", refused);
      return false;
    }
  }
}
