package shop;

import dev.pagewright.annotations.PageAfter;
import dev.pagewright.annotations.PaginatedTool;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.springframework.data.domain.KeysetScrollPosition;
import org.springframework.data.domain.Limit;
import org.springframework.data.domain.OffsetScrollPosition;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageImpl;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.ScrollPosition;
import org.springframework.data.domain.Slice;
import org.springframework.data.domain.SliceImpl;
import org.springframework.data.domain.Sort;
import org.springframework.data.domain.Window;

public class Spring {
  @PaginatedTool(batchSize = 7)
  public List<Item> springList(Pageable pageable) {
    List<Item> all = Store.after(null, by(pageable.getSort()));
    return Store.slice(all, pageable.getOffset(), pageable.getPageSize());
  }

  @PaginatedTool(batchSize = 7, sortable = "price")
  public Page<Item> springPage(Pageable pageable) {
    return new PageImpl<>(springList(pageable), pageable, Store.ROWS.size());
  }

  @PaginatedTool(batchSize = 7)
  public Slice<Item> springSlice(Pageable pageable) {
    boolean more = pageable.getOffset() + pageable.getPageSize() < Store.ROWS.size();
    return new SliceImpl<>(springList(pageable), pageable, more);
  }

  @PaginatedTool(batchSize = 7, sortable = "price")
  public Window<Item> springWindow(ScrollPosition position, Limit limit, Sort sort) {
    if (!(position instanceof KeysetScrollPosition keyset)) {
      return byOffset((OffsetScrollPosition) position, limit, sort);
    }
    Map<String, Object> keys = keyset.getKeys();
    Item last =
        keyset.isInitial() ? null : new Item((Long) keys.get("id"), (Integer) keys.get("price"));
    List<Item> rest = Store.after(last, by(sort));
    List<Item> rows = Store.slice(rest, 0, limit.max());
    return Window.from(
        rows,
        i -> ScrollPosition.forward(Map.of("id", rows.get(i).id(), "price", rows.get(i).price())),
        rest.size() > rows.size());
  }

  /** Has a limit of its own, as {@code findFirst5By} does. */
  @PaginatedTool
  public Window<Item> springOffsetWindow(OffsetScrollPosition position) {
    return byOffset(position, Limit.of(5), Sort.by("id"));
  }

  @PaginatedTool(batchSize = 7)
  public List<Item> springKeyset(@PageAfter("id") Long after, Limit limit) {
    return Store.slice(Store.ROWS, after == null ? 0 : after, limit.max());
  }

  private static Window<Item> byOffset(OffsetScrollPosition position, Limit limit, Sort sort) {
    long from = position.isInitial() ? 0 : position.getOffset() + 1;
    List<Item> rows = Store.slice(Store.after(null, by(sort)), from, limit.max());
    return Window.from(rows, position.positionFunction(), from + rows.size() < Store.ROWS.size());
  }

  private static Comparator<Item> by(Sort sort) {
    return sort.stream()
        .map(order -> Store.by(order.getProperty(), order.isDescending()))
        .reduce(Comparator::thenComparing)
        .orElseThrow();
  }
}
