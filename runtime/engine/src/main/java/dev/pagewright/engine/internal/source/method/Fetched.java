package dev.pagewright.engine.internal.source.method;

import dev.pagewright.runtime.internal.Proxies;
import dev.pagewright.runtime.spi.Batch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A batch that is read and closed, and its rows. */
record Fetched<R>(Batch<R> batch, List<R> rows) {

  /** Reads a batch. Of a lazy one it reads no more than shows that it is too long. */
  @SuppressWarnings("try") // The resource is there only to be closed.
  static <R> Fetched<R> read(Batch<R> batch, int asked) throws Exception {
    try (AutoCloseable resource = batch.resource()) {
      Collection<? extends R> all = batch.collection();
      List<R> rows = new ArrayList<>(all != null ? all : batch.stream().limit(asked + 1L).toList());
      if (rows.contains(null)) {
        throw PagingException.nullRow();
      }
      for (int i = 0; i < rows.size(); i++) {
        rows.set(i, Proxies.entityOf(rows.get(i)));
      }
      return new Fetched<>(batch, rows);
    }
  }
}
