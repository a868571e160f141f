package com.example.books;

import dev.pagewright.annotations.PaginatedTool;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.apache.ibatis.annotations.Select;

public interface MapMapper {
  record Row(long id, BigDecimal price) {}

  final class Types {
    static Row row(Map<String, Object> map) {
      return new Row((Long) map.get("ID"), (BigDecimal) map.get("PRICE"));
    }
  }

  /** Lists the prices of books. */
  @PaginatedTool(name = "list_books", uses = Types.class)
  @Select("select * from book order by id")
  List<Map<String, Object>> prices();

  /** Lists all columns but one. */
  @SuppressWarnings("PagewrightMapRows")
  @PaginatedTool(hiddenFields = "password")
  @Select("select * from book order by id")
  List<Map<String, Object>> columns();
}
