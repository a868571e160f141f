package dev.pagewright.runtime.spi;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.CursorPage;
import dev.pagewright.runtime.OffsetPage;
import java.util.Iterator;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one call to a repository method returned. */
public final class Batch<R> {
  private final Iterable<? extends R> rows;
  private final @Nullable AutoCloseable resource;
  private OptionalLong total = OptionalLong.empty();
  private boolean totalFollowsRows;
  private boolean promisesMore;
  private @Nullable String nextToken;
  private @Nullable KeyReader<R> keys;

  private Batch(Iterable<? extends R> rows, @Nullable AutoCloseable resource) {
    this.rows = rows;
    this.resource = resource;
  }

  /** Returns a batch of these rows. They are closed after use if they are {@link AutoCloseable}. */
  public static <R> Batch<R> of(Iterable<? extends R> rows) {
    return new Batch<>(returned(rows), rows instanceof AutoCloseable resource ? resource : null);
  }

  /** Returns a batch that reads the stream lazily, and closes it after use. */
  public static <R> Batch<R> of(Stream<? extends R> rows) {
    return new Batch<>(once(returned(rows)), rows);
  }

  /** Returns a batch with the page's rows and total. */
  public static <R> Batch<R> of(OffsetPage<? extends R> page) {
    return Batch.<R>of(returned(page).items()).withTotal(page.total());
  }

  /** Returns a batch with the page's rows and token. */
  public static <R> Batch<R> of(CursorPage<? extends R> page) {
    Batch<R> batch = of(returned(page).items());
    batch.nextToken = page.nextCursor();
    return batch;
  }

  private static <T> T returned(T result) {
    return requireNonNull(result, "The tool's method returned null; return no rows instead");
  }

  private static <T> Iterable<T> once(Stream<T> rows) {
    return new Iterable<>() {
      @Override
      public Iterator<T> iterator() {
        return rows.iterator();
      }
    };
  }

  /** Records how many rows match in all. */
  public Batch<R> withTotal(long total) {
    this.total = OptionalLong.of(total);
    return this;
  }

  /**
   * Records a total that may have been rewritten to fit a short page, as Spring Data's {@code Page}
   * does, and that therefore can't prove that a short page is the last.
   */
  public Batch<R> withAdjustedTotal(long total) {
    totalFollowsRows = true;
    return withTotal(total);
  }

  /** Records whether more rows are certain to follow. False proves nothing. */
  public Batch<R> withMore(boolean certain) {
    promisesMore = certain;
    return this;
  }

  /** Records how to get each row's key. */
  public Batch<R> withKeys(KeyReader<R> keys) {
    this.keys = keys;
    return this;
  }

  public Iterable<? extends R> rows() {
    return rows;
  }

  /** Returns what to close once the rows are read, if anything. */
  public @Nullable AutoCloseable resource() {
    return resource;
  }

  public OptionalLong total() {
    return total;
  }

  public boolean hasAdjustedTotal() {
    return totalFollowsRows;
  }

  public boolean promisesMore() {
    return promisesMore;
  }

  public @Nullable String nextToken() {
    return nextToken;
  }

  public @Nullable KeyReader<R> keys() {
    return keys;
  }

  /** Gives the key of a row, from the row itself or from its index in the batch. */
  @FunctionalInterface
  public interface KeyReader<R> {
    Key keyOf(R row, int index);
  }
}
