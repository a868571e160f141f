package com.example.books;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolDefaults;
import java.math.BigDecimal;
import java.util.List;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.cursor.Cursor;
import org.apache.ibatis.session.RowBounds;

@ToolDefaults(uses = BookMapper.Types.class)
public interface BookMapper {
  final class Types {
    static RowBounds bounds(int offset, int limit) {
      return new RowBounds(offset, limit);
    }
  }

  /** Lists books of at least a price. */
  @PaginatedTool(name = "list_books", streamWith = "scan")
  @Select("select id, title, price from book where price >= #{minPrice} order by id")
  List<Book> find(@Param("minPrice") BigDecimal minPrice, RowBounds bounds);

  @Select("select id, title, price from book where price >= #{minPrice} order by id")
  Cursor<Book> scan(@Param("minPrice") BigDecimal minPrice);
}
