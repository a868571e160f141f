package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.runtime.internal.Proxies;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.Spliterator;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a method that returns them all. A stream is read lazily, and always closed. */
final class WholeRows<R> extends SourceRows<R> {
  private final Query.Whole<R> method;
  private final boolean counted;
  private @Nullable Batch<R> result;
  private boolean wanted = true;
  private boolean more;
  private @Nullable R following;

  WholeRows(ReadRequest<R> request, Query.Whole<R> method, Query.@Nullable Counter counter) {
    super(request);
    this.method = method;
    this.counted = counter != null;
  }

  private Batch<R> open() throws Exception {
    // Some drivers allow no other query while a stream is open, so the count comes first.
    if (counted) {
      count();
    }
    Batch<R> batch = method.fetch();
    result = batch;

    Collection<? extends R> rows = batch.collection();
    if (rows != null && total.isEmpty()) {
      total = OptionalLong.of(rows.size());
    }
    if (rows != null && request.tool().hasEntityRows()) {
      rows.stream()
          .map(this::unproxied)
          .forEach(UniqueKeys.ofEntities(request.method(), Integer.MAX_VALUE)::check);
    }
    return batch;
  }

  private Stream<? extends R> rowsOf(Batch<R> batch) {
    return batch.collection() == null && request.tool().hasEntityRows()
        ? batch.stream()
            .map(this::unproxied)
            .map(UniqueKeys.ofEntities(request.method(), request.tool().batchSize())::check)
        : batch.stream();
  }

  /** A null row is left for the guard that explains it. */
  private R unproxied(R row) {
    return row != null && request.tool().hasEntityRows() ? Proxies.entityOf(row) : row;
  }

  /** There are no batches: rows are pushed, so that a page never holds those of a stream. */
  @Override
  @Nullable List<? extends R> fetch() {
    return null;
  }

  @Override
  boolean read(Predicate<R> sink) throws Exception {
    Stream<? extends R> rows = request.isScan() ? rowsOf(open()) : rowsOfWindow();
    Consumer<R> push =
        given -> {
          R row = unproxied(given);
          sort.check(checked(row));
          if (!wanted) {
            following = row;
            throw new RowBeyond();
          }
          wanted = sink.test(deliver(row));
        };
    try {
      // Not an iterator or anyMatch, which buffer what lies behind a flatMap.
      if (request.isScan() && request.call().hasBatchActions()) {
        pushInBatches(rows.spliterator(), push);
      } else {
        rows.forEachOrdered(push);
      }
    } catch (RowBeyond e) {
      more = true;
    }
    if (request.isScan() && !request.call().otherTools().isEmpty()) {
      // One pass is of one moment, but need not be of that of another tool's rows.
      request.call().reads().add(true);
    }
    return wanted;
  }

  private void pushInBatches(Spliterator<? extends R> rows, Consumer<R> push) {
    // A source that can guess its size is a collection, whose later rows are fetched already.
    boolean isLazy = rows.estimateSize() == Long.MAX_VALUE;
    int batchSize = request.tool().batchSize();
    rows.forEachRemaining(
        row -> {
          push.accept(row);
          if (isLazy) {
            memory.add(row);
            memory.finishIfFull(batchSize);
          }
        });
  }

  /** Leaves a stream at the first row that is not wanted. */
  private static final class RowBeyond extends RuntimeException {
    private static final long serialVersionUID = 1;

    RowBeyond() {
      super(null, null, false, false);
    }
  }

  private Stream<? extends R> rowsOfWindow() throws Exception {
    Batch<R> batch = open();
    long offset = request.startOffset();
    long size = request.window().limit() + 1;
    if (batch.collection() instanceof List<? extends R> list) {
      int from = (int) Math.min(offset, list.size());
      int to = (int) Math.min(from + size, list.size());
      return new ArrayList<>(list.subList(from, to)).stream();
    }
    return rowsOf(batch).map(this::checked).skip(offset).limit(size);
  }

  @Override
  public boolean hasMore() throws Exception {
    return holdEndToTotal(more);
  }

  @Override
  boolean statesTheEnd() {
    return true;
  }

  @Override
  public @Nullable R following() {
    return following;
  }

  @Override
  boolean survivesDeletes() {
    return true;
  }

  @Override
  public Position position() {
    return new Position.Offset(request.startOffset() + delivered());
  }

  @Override
  public void close() {
    AutoCloseable resource = result == null ? null : result.resource();
    result = null;
    try {
      if (resource != null) {
        resource.close();
      }
    } catch (Exception e) {
      throw new CompletionException(e);
    }
  }

  @Override
  Fetched<R> first(int count) {
    return new Fetched<>(Batch.of(List.of()), List.of());
  }
}
