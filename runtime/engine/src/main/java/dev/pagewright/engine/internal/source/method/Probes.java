package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.source.method.RowIdentity.Mark;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Small queries that show how a backend treats a position. With a size of 1 a page number is an
 * offset, so they serve both kinds of method.
 */
final class Probes<R> {
  private final ReadRequest<R> request;
  private final RowIdentity<R> identity;
  private final Query.ByOffset<R> method;
  private @Nullable List<R> farOut;
  private long askedAt;

  /** Where the result ends, for a backend that answers any later position with its last rows. */
  enum End {
    /** The backend is not of that kind. */
    UNKNOWN,
    AT_ROW,
    BEFORE_ROW
  }

  Probes(ReadRequest<R> request, RowIdentity<R> identity, Query.ByOffset<R> method) {
    this.request = request;
    this.identity = identity;
    this.method = method;
  }

  /** Returns the rows at a position; none if the method refuses it, as it may any odd one. */
  List<R> ask(long position, int size) {
    return tryAsk(position, size).orElse(List.of());
  }

  /** Returns the rows at a position, unless the method refuses it or fails, which look alike. */
  Optional<List<R>> tryAsk(long position, int size) {
    // A method that swallowed the interrupt would get no second one.
    request.call().checkRunning();
    try {
      return Optional.of(Fetched.read(method.fetch(position, size), size).rows());
    } catch (Exception refused) {
      request.call().checkRunning();
      Log.debug("The method of " + request.tool().name() + " refused a probe", refused);
      return Optional.empty();
    }
  }

  List<R> rowAt(long offset) {
    return ask(offset, 1);
  }

  /** Returns what the method gives for a position far past {@code reached}, where no row is. */
  List<R> farOut(long reached) {
    // Finding none proves little, as the method may have dropped that row. So it is asked again now
    // and then.
    if (farOut == null || (farOut.isEmpty() && reached / 2 > askedAt)) {
      askedAt = reached;
      long offset = Math.min(request.tool().maxOffset(), Integer.MAX_VALUE) / 2;
      farOut = reached < offset / 2 ? rowAt(offset) : List.of();
    }
    return farOut;
  }

  /** Returns whether every position gives the first row. */
  boolean ignoresPosition(long reached) {
    return !farOut(reached).isEmpty() && identity.startAlike(farOut(reached), rowAt(0));
  }

  /**
   * Finds out why a row that was read at {@code offset} came again at a later position. Returns
   * null if the backend has rows at any position, and this is not its last.
   */
  @Nullable End locateEnd(Mark row, long offset) {
    if (farOut(offset).isEmpty()) {
      return End.UNKNOWN;
    }
    if (!identity.endsWith(farOut(offset), row) || !identity.endsWith(rowAt(offset), row)) {
      return null;
    }
    return offset > 0 && identity.endsWith(rowAt(offset - 1), row) ? End.BEFORE_ROW : End.AT_ROW;
  }
}
