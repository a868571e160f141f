package dev.pagewright.runtime.spi;

import org.jspecify.annotations.Nullable;

/** How to fetch the rows that match one call's filters. */
public final class Query<R> {
  private final Fetcher<R> fetcher;
  private final @Nullable Counter counter;
  private final @Nullable Whole<R> stream;

  private Query(Fetcher<R> fetcher, @Nullable Counter counter, @Nullable Whole<R> stream) {
    this.fetcher = fetcher;
    this.counter = counter;
    this.stream = stream;
  }

  /** Returns a query of a method that gives every row. */
  public static <R> Query<R> whole(Whole<R> method) {
    return new Query<>(method, null, null);
  }

  /** Returns a query of a method that takes an offset and a limit, and gives no total. */
  public static <R> Query<R> byOffset(ByOffset<R> method) {
    return new Query<>(method, null, null);
  }

  /** Returns a query of a method that takes an offset and a limit, and gives the total too. */
  public static <R> Query<R> byOffsetWithTotal(ByOffsetWithTotal<R> method) {
    return new Query<>(method, null, null);
  }

  /** Returns a query of a method that takes a page number and a page size. */
  public static <R> Query<R> byPageNumber(ByPageNumber<R> method) {
    return new Query<>(method, null, null);
  }

  /** Returns a query of a method that takes the backend's continuation token. */
  public static <R> Query<R> byToken(ByToken<R> method) {
    return new Query<>(method, null, null);
  }

  /** Returns a query of a method that takes the key of the last row seen. */
  public static <R> Query<R> byKey(ByKey<R> method) {
    return new Query<>(method, null, null);
  }

  /** Returns this query with a method that counts its rows. */
  public Query<R> countWith(Counter method) {
    return new Query<>(fetcher, method, stream);
  }

  /** Returns this query with a method that gives all its rows in one pass. */
  public Query<R> streamWith(Whole<R> method) {
    return new Query<>(fetcher, counter, method);
  }

  public Fetcher<R> fetcher() {
    return fetcher;
  }

  public @Nullable Counter counter() {
    return counter;
  }

  public @Nullable Whole<R> stream() {
    return stream;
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

  /** Counts the matching rows. */
  @FunctionalInterface
  public interface Counter {
    long count() throws Exception;
  }
}
