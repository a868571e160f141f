package dev.pagewright.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * How to fetch the rows that match one call's filters.
 *
 * @param scanner the sibling that gives all rows in one pass, or a query for them
 * @param shortcut the query that a framework's method would run
 */
public record Query<R>(
    Fetcher<R> fetcher,
    @Nullable Counter counter,
    @Nullable Fetcher<R> scanner,
    @Nullable Fetcher<R> probe,
    @Nullable AtSource<R> shortcut,
    boolean takesLimit) {

  private Query(Fetcher<R> fetcher) {
    this(fetcher, null, null, null, null, true);
  }

  /** Returns a query of a method that gives every row. */
  public static <R> Query<R> whole(Whole<R> method) {
    return new Query<>(method);
  }

  /** Returns a query of a method that takes an offset and a limit, and gives no total. */
  public static <R> Query<R> byOffset(ByOffset<R> method) {
    return new Query<>(method);
  }

  /** Returns a query of a method that takes an offset and a limit, and gives the total too. */
  public static <R> Query<R> byOffsetWithTotal(ByOffsetWithTotal<R> method) {
    return new Query<>(method);
  }

  /** Returns a query of a method that takes a page number and a page size. */
  public static <R> Query<R> byPageNumber(ByPageNumber<R> method) {
    return new Query<>(method);
  }

  /** Returns a query of a method that takes the backend's continuation token. */
  public static <R> Query<R> byToken(ByToken<R> method) {
    return new Query<>(method);
  }

  /** Returns a query of a method that takes the key of the last row seen. */
  public static <R> Query<R> byKey(ByKey<R> method) {
    return new Query<>(method);
  }

  /** Returns a query of a method that gives a query of its own, for a database to run. */
  public static <R> Query<R> atSource(AtSource<R> method) {
    return new Query<>(method);
  }

  /** As {@link #streamWith}, for a method that gives a query of its own. */
  public Query<R> scanAtSource(AtSource<R> method) {
    return new Query<>(fetcher, counter, method, probe, shortcut, takesLimit);
  }

  /** Returns this query with the method's own, for the calls in which that can stand in for it. */
  public Query<R> orAtSource(AtSource<R> query) {
    return new Query<>(fetcher, counter, scanner, probe, query, takesLimit);
  }

  /** Returns this query with a method that counts its rows. */
  public Query<R> countWith(Counter method) {
    return new Query<>(fetcher, method, scanner, probe, shortcut, takesLimit);
  }

  /** Returns this query with a method that gives all its rows in one pass. */
  public Query<R> streamWith(Whole<R> method) {
    return new Query<>(fetcher, counter, method, probe, shortcut, takesLimit);
  }

  /**
   * Returns this query by key with a way to fetch the row at an offset, which shows whether a walk
   * missed any. It is called with a limit of 1, and may throw if the method can't do that.
   */
  public Query<R> probeWith(ByOffset<R> method) {
    return new Query<>(fetcher, counter, scanner, method, shortcut, takesLimit);
  }

  /**
   * As {@link #probeWith}, with a way to fetch the row before a key, or for null the last row. The
   * method may also give several rows that end with that one.
   */
  public Query<R> probeBackwardWith(ByKey<R> method) {
    return new Query<>(fetcher, counter, scanner, method, shortcut, takesLimit);
  }

  /** Returns this query for a method that has no limit to take, and sizes its own batches. */
  public Query<R> withoutLimit() {
    return new Query<>(fetcher, counter, scanner, probe, shortcut, false);
  }

  public @Nullable Whole<R> stream() {
    return scanner instanceof Whole<R> whole ? whole : null;
  }

  public @Nullable AtSource<R> scanSource() {
    return scanner instanceof AtSource<R> source ? source : null;
  }

  /** The call to the annotated method, in one of the shapes that methods have. */
  public sealed interface Fetcher<R> {}

  /** Fetches every row. */
  @FunctionalInterface
  public non-sealed interface Whole<R> extends Fetcher<R> {
    Batch<R> fetch() throws Exception;
  }

  /** Fetches up to {@code limit} rows after skipping {@code offset}. */
  @FunctionalInterface
  public non-sealed interface ByOffset<R> extends Fetcher<R> {
    Batch<R> fetch(long offset, int limit) throws Exception;
  }

  /** As {@link ByOffset}, and each batch has a total. */
  @FunctionalInterface
  public interface ByOffsetWithTotal<R> extends ByOffset<R> {}

  /** Fetches one page. Here the first page is always number 0. */
  @FunctionalInterface
  public non-sealed interface ByPageNumber<R> extends Fetcher<R> {
    Batch<R> fetch(long page, int size) throws Exception;
  }

  /** Fetches the rows that a token stands for; the first rows for null. */
  @FunctionalInterface
  public non-sealed interface ByToken<R> extends Fetcher<R> {
    Batch<R> fetch(@Nullable String token, int limit) throws Exception;
  }

  /** Fetches the rows after a key, or the first rows for null, in a batch that has keys. */
  @FunctionalInterface
  public non-sealed interface ByKey<R> extends Fetcher<R> {
    Batch<R> fetch(@Nullable Key after, int limit) throws Exception;
  }

  /** Fetches no rows, but what the runtime can ask for them. */
  @FunctionalInterface
  public non-sealed interface AtSource<R> extends Fetcher<R> {
    Source<R> fetch() throws Exception;
  }

  /** Rows in a database. Only Pagewright's own modules implement it. */
  public interface Source<R> {}

  /** Counts the matching rows. */
  @FunctionalInterface
  public interface Counter {
    long count() throws Exception;
  }
}
