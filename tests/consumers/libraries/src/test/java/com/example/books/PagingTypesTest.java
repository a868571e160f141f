package com.example.books;

import static org.assertj.core.api.Assertions.assertThat;

import com.baomidou.mybatisplus.core.MybatisConfiguration;
import com.baomidou.mybatisplus.extension.plugins.MybatisPlusInterceptor;
import com.baomidou.mybatisplus.extension.plugins.inner.PaginationInnerInterceptor;
import com.github.pagehelper.PageInterceptor;
import dev.pagewright.it.Client;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import io.micronaut.context.ApplicationContext;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PagingTypesTest {
  /** Books 4 to 25 cost that much. */
  private static final String MIN_PRICE = "5";

  @Test
  void myBatisPagesByRowBoundsAndScansACursor() {
    try (SqlSession session = open(new Configuration(), BookMapper.class)) {
      assertPagesAndSums(BookMapperTools.of(session.getMapper(BookMapper.class)));
    }
  }

  @Test
  void myBatisPlusPagesAndCounts() {
    MybatisPlusInterceptor interceptor = new MybatisPlusInterceptor();
    interceptor.addInnerInterceptor(new PaginationInnerInterceptor());
    Configuration configuration = new MybatisConfiguration();
    configuration.addInterceptor(interceptor);

    try (SqlSession session = open(configuration, PlusMapper.class)) {
      JsonNode page = assertPagesAndSums(PlusMapperTools.of(session.getMapper(PlusMapper.class)));
      assertThat(page.get("total").asInt()).isEqualTo(22);
    }
  }

  @Test
  void myBatisPlusCuttingAPageShortIsAnErrorAndNoWrongSum() {
    PaginationInnerInterceptor paging = new PaginationInnerInterceptor();
    paging.setMaxLimit(5L);
    MybatisPlusInterceptor interceptor = new MybatisPlusInterceptor();
    interceptor.addInnerInterceptor(paging);
    Configuration configuration = new MybatisConfiguration();
    configuration.addInterceptor(interceptor);
    try (SqlSession session = open(configuration, PlusMapper.class)) {
      ToolResult sum =
          PlusMapperTools.of(session.getMapper(PlusMapper.class))
              .call("list_books_aggregate", Map.of("min_price", MIN_PRICE, "sum", "price"));

      assertThat(sum.isError()).as(sum.text()).isTrue();
      assertThat(sum.text()).contains("batchSize");
    }
  }

  @Test
  void pageHelperPagesAndCounts() {
    PageInterceptor interceptor = new PageInterceptor();
    interceptor.setProperties(new Properties());
    Configuration configuration = new Configuration();
    configuration.addInterceptor(interceptor);

    try (SqlSession session = open(configuration, BookService.Mapper.class)) {
      BookService service = new BookService(session.getMapper(BookService.Mapper.class));
      assertThat(assertPagesAndSums(BookServiceTools.of(service)).get("total").asInt())
          .isEqualTo(22);
    }
  }

  @Test
  void micronautDataPagesCountsAndSorts() {
    try (ApplicationContext context =
        ApplicationContext.run(Map.of("datasources.default.dialect", "H2"))) {
      ToolSet tools = MicronautBooksTools.of(context.getBean(MicronautBooks.class));

      assertThat(assertPagesAndSums(tools).get("total").asInt()).isEqualTo(22);
      assertThat(
              new Calls(tools)
                  .rows(
                      "list_books",
                      Map.of("min_price", MIN_PRICE, "sort", List.of("-price"), "limit", 1)))
          .contains("'id':25");
    }
  }

  @Test
  void aFluxIsReadAsFarAsThePageGoesAndThenCancelled() {
    ReactiveBooks books = new ReactiveBooks();

    JsonNode page =
        new Calls(ReactiveBooksTools.of(books)).json("list_books", Map.of("offset", 3, "limit", 2));

    assertThat(Client.ids(page.get("items"))).containsExactly(4, 5);
    assertThat(page.get("total").asInt()).isEqualTo(1_000_000);
    assertThat(books.subscriptions).hasValue(0);
  }

  @Test
  void mapsAreSummedAsRecordsOrShownWithoutAKey() {
    try (SqlSession session = open(new Configuration(), MapMapper.class)) {
      Calls calls = new Calls(MapMapperTools.of(session.getMapper(MapMapper.class)));

      assertThat(calls.rows("list_books_aggregate", Map.of("sum", List.of("price"))))
          .isEqualTo("[{'row_count':25,'sum_price':406.25}]");
      assertThat(calls.rows("columns", Map.of()))
          .contains("'TITLE':'Book 1'")
          .doesNotContain("PASSWORD", "hunter2");
    }
  }

  /** Returns a page whose offset is no multiple of its size. */
  private static JsonNode assertPagesAndSums(ToolSet tools) {
    Calls calls = new Calls(tools);
    JsonNode page =
        calls.json("list_books", Map.of("min_price", MIN_PRICE, "offset", 7, "limit", 3));
    JsonNode end =
        calls.json("list_books", Map.of("min_price", MIN_PRICE, "offset", 20, "limit", 5));

    assertThat(Client.ids(page.get("items"))).containsExactly(11, 12, 13);
    assertThat(page.get("has_more").asBoolean()).isTrue();
    assertThat(Client.ids(end.get("items"))).containsExactly(24, 25);
    assertThat(end.get("has_more").asBoolean()).isFalse();
    assertThat(
            calls.rows(
                "list_books_aggregate", Map.of("min_price", MIN_PRICE, "sum", List.of("price"))))
        .isEqualTo("[{'row_count':22,'sum_price':398.75}]");
    return page;
  }

  private static SqlSession open(Configuration configuration, Class<?> mapper) {
    configuration.setEnvironment(
        new Environment("books", new JdbcTransactionFactory(), Database.BOOKS));
    configuration.addMapper(mapper);
    return new SqlSessionFactoryBuilder().build(configuration).openSession();
  }
}
