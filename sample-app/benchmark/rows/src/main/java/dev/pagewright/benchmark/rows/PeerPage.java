package dev.pagewright.benchmark.rows;

import java.util.List;

/** What the peers answer with. Pagewright writes its own envelope. */
public record PeerPage<R>(int total, int count, int offset, boolean more, List<R> items) {
  /** Returns up to {@code limit} of the rows, from {@code offset} on. */
  public static <R> PeerPage<R> of(List<R> rows, int offset, int limit) {
    int from = Math.min(offset, rows.size());
    int count = Math.min(limit, rows.size() - from);
    return new PeerPage<>(
        rows.size(), count, offset, from + count < rows.size(), rows.subList(from, from + count));
  }
}
