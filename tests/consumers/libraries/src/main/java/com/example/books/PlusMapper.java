package com.example.books;

import com.baomidou.mybatisplus.core.metadata.IPage;
import com.baomidou.mybatisplus.extension.plugins.pagination.Page;
import dev.pagewright.annotations.PageNumber;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.OffsetPage;
import java.math.BigDecimal;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

public interface PlusMapper {
  final class Types {
    static <T> Page<T> page(@PageNumber(first = 1) int page, int limit) {
      return Page.of(page, limit);
    }

    static <T> OffsetPage<T> rows(IPage<T> page) {
      return OffsetPage.of(page.getRecords(), page.getTotal());
    }
  }

  /** Lists books of at least a price. */
  @PaginatedTool(name = "list_books", uses = Types.class)
  @Select("select id, title, price from book where price >= #{minPrice} order by id")
  IPage<Book> find(IPage<Book> page, @Param("minPrice") BigDecimal minPrice);
}
