package com.example.books;

import com.github.pagehelper.PageHelper;
import com.github.pagehelper.PageInfo;
import dev.pagewright.annotations.PageNumber;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.OffsetPage;
import java.math.BigDecimal;
import java.util.List;
import org.apache.ibatis.annotations.Select;

/** A service that pages a MyBatis mapper with PageHelper. */
public class BookService {
  public interface Mapper {
    @Select("select id, title, price from book where price >= #{minPrice} order by id")
    List<Book> find(BigDecimal minPrice);
  }

  private final Mapper mapper;

  BookService(Mapper mapper) {
    this.mapper = mapper;
  }

  static final class Types {
    static <T> OffsetPage<T> rows(PageInfo<T> page) {
      return OffsetPage.of(page.getList(), page.getTotal());
    }
  }

  /** Lists books of at least a price. */
  @PaginatedTool(name = "list_books", uses = Types.class)
  public PageInfo<Book> find(BigDecimal minPrice, @PageNumber(first = 1) int page, int limit) {
    PageHelper.startPage(page, limit);
    return new PageInfo<>(mapper.find(minPrice));
  }
}
