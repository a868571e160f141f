package com.example.books;

import dev.pagewright.annotations.PageNumber;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.OffsetPage;
import dev.pagewright.runtime.SortOrder;
import io.micronaut.data.jdbc.annotation.JdbcRepository;
import io.micronaut.data.model.Page;
import io.micronaut.data.model.Pageable;
import io.micronaut.data.model.Sort;
import io.micronaut.data.model.query.builder.sql.Dialect;
import io.micronaut.data.repository.GenericRepository;
import java.math.BigDecimal;
import java.util.List;

@JdbcRepository(dialect = Dialect.H2)
public interface MicronautBooks extends GenericRepository<Book, Long> {
  final class Types {
    static Pageable pageable(@PageNumber(first = 0) int page, int limit, SortOrder sort) {
      List<Sort.Order> orders =
          sort.terms().stream()
              .map(
                  term ->
                      term.descending()
                          ? Sort.Order.desc(term.property())
                          : Sort.Order.asc(term.property()))
              .toList();
      return Pageable.from(page, limit, Sort.of(orders));
    }

    static <T> OffsetPage<T> rows(Page<T> page) {
      return OffsetPage.of(page.getContent(), page.getTotalSize());
    }
  }

  /** Lists books of at least a price. */
  @PaginatedTool(name = "list_books", uses = Types.class, sortable = "price")
  Page<Book> findByPriceGreaterThanEquals(BigDecimal minPrice, Pageable pageable);
}
