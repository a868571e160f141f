package shop;

import dev.pagewright.annotations.PageAfter;
import dev.pagewright.annotations.PageCursor;
import dev.pagewright.annotations.PageLimit;
import dev.pagewright.annotations.PageNumber;
import dev.pagewright.annotations.PageOffset;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import dev.pagewright.runtime.CursorPage;
import dev.pagewright.runtime.OffsetPage;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ServerSetup;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.ToolContext;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;

/** The server, and the shapes that need no library. */
@ToolServer(name = "shop", version = "1")
public class Shop implements ServerSetup {
  @Override
  public void configure(PagewrightServer.Builder server) {
    server
        .tools(SpringTools.of(new Spring()))
        .tools(JakartaTools.of(new Jakarta()))
        .tools(ParcelsTools.of(new Parcels()));
  }

  @PaginatedTool(itemFormat = "**{id}** at {price}")
  public static Iterable<Item> whole(ToolContext context) {
    context.warn("Prices are in euros.");
    return Store.ROWS;
  }

  @PaginatedTool(batchSize = 7)
  public Stream<Item> offsetStream(@PageLimit long take, @PageOffset long skip) {
    return Store.slice(Store.ROWS, skip, take).stream();
  }

  @PaginatedTool(batchSize = 7, structured = true)
  public OffsetPage<Item> offsetPage(Integer offset, Integer limit) {
    return OffsetPage.of(Store.slice(Store.ROWS, offset, limit), count());
  }

  @PaginatedTool(batchSize = 7, countWith = "count", streamWith = "stream", sortable = "price")
  public List<Item> siblings(SortOrder sort, int offset, int limit) {
    return Store.slice(stream(sort).toList(), offset, limit);
  }

  int count() {
    return Store.ROWS.size();
  }

  Stream<Item> stream(SortOrder sort) {
    return Store.ROWS.stream()
        .sorted(
            sort.terms().stream()
                .map(term -> Store.by(term.property(), term.descending()))
                .reduce(Comparator::thenComparing)
                .orElseThrow());
  }

  @PaginatedTool(batchSize = 7)
  public List<Item> numberedFromZero(@PageNumber(first = 0) int page, int limit) {
    return Store.slice(Store.ROWS, Math.max(0L, page) * limit, limit);
  }

  @PaginatedTool(batchSize = 7)
  public OffsetPage<Item> numberedFromOne(@PageNumber(first = 1) long page, int limit) {
    return OffsetPage.of(Store.slice(Store.ROWS, Math.max(0, page - 1) * limit, limit), count());
  }

  @PaginatedTool(batchSize = 7)
  public CursorPage<Item> token(String cursor, int limit) {
    int from = cursor == null ? 0 : Integer.parseInt(cursor);
    String next = from + limit < count() ? Integer.toString(from + limit) : null;
    return CursorPage.of(Store.slice(Store.ROWS, from, limit), next);
  }

  /** Ignores the limit, so a page can end within a batch. */
  @PaginatedTool(batchSize = 7)
  public CompletableFuture<CursorPage<Item>> asyncToken(@PageCursor String next, int limit) {
    return CompletableFuture.completedFuture(token(next, 5));
  }

  @PaginatedTool(batchSize = 7, countWith = "countLater")
  public CompletionStage<List<Item>> asyncKeyset(@PageAfter("id") Long after, int limit) {
    return CompletableFuture.supplyAsync(
        () -> Store.slice(Store.ROWS, after == null ? 0 : after, limit));
  }

  CompletableFuture<Long> countLater() {
    return CompletableFuture.supplyAsync(() -> (long) count());
  }

  @PaginatedTool(batchSize = 7)
  public List<Item> compositeKey(
      @PageAfter("id") Long id, @PageAfter("price") Integer price, int limit) {
    if (id != null && price != id % 3) {
      throw new IllegalArgumentException("The parts of the key are not of one row");
    }
    return Store.slice(Store.ROWS, id == null ? 0 : id, limit);
  }
}
