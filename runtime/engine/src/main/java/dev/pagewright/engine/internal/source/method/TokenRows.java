package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a method that gives a token for what follows. Only an absent token is the end. */
final class TokenRows<R> extends SourceRows<R> {
  private final Query.ByToken<R> method;

  /** How the current batch was fetched, and how many of its rows were dropped as already read. */
  private Position.Token current;

  private Position.@Nullable Token following;

  // Brent's method finds a circle of tokens in constant memory.
  private @Nullable String landmark;
  private long fetches;

  TokenRows(ReadRequest<R> request, Query.ByToken<R> method) {
    super(request);
    this.method = method;
    current =
        request.start() instanceof Position.Token token ? token : new Position.Token(null, 0, 0);
    following = current;
  }

  @Override
  @Nullable List<R> fetch() throws Exception {
    Position.Token from = following;
    if (from == null) {
      return null;
    }
    if (fetches == 0) {
      count();
    }
    // A token may be a page number, which means the same rows only at the same size.
    int size = from.size() > 0 ? from.size() : wanted(0);
    Fetched<R> fetched = Fetched.read(method.fetch(from.token(), size), size);
    List<R> rows = fetched.rows();
    int skip = Math.min(from.skip(), rows.size());
    current = new Position.Token(from.token(), skip, size);
    String next = fetched.batch().nextToken();
    if (next == null || next.isEmpty()) {
      following = null;
    } else {
      requireProgress(from.token(), next);
      following = new Position.Token(next, from.skip() - skip, size);
    }
    if (!identity.admit(rows, skip)) {
      throw PagingException.tokenRepeatsRow();
    }
    return rows.subList(skip, rows.size());
  }

  private void requireProgress(@Nullable String sent, String received) {
    if (Long.bitCount(++fetches) == 1) {
      landmark = sent;
    }
    if (received.equals(sent) || received.equals(landmark)) {
      throw PagingException.tokenRepeats();
    }
  }

  @Override
  public boolean hasMore() throws Exception {
    return holdEndToTotal(hasBuffered() || following != null);
  }

  @Override
  public Position position() {
    return hasBuffered() || following == null
        ? new Position.Token(current.token(), current.skip() + readOfBatch(), current.size())
        : following;
  }

  @Override
  boolean statesTheEnd() {
    return following == null;
  }

  @Override
  Fetched<R> first(int count) throws Exception {
    return Fetched.read(method.fetch(null, count), count);
  }
}
