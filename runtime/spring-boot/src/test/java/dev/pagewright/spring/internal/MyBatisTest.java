package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.pagehelper.PageHelper;
import com.github.pagehelper.PageInfo;
import com.github.pagehelper.PageInterceptor;
import dev.pagewright.annotations.PageNumber;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.OffsetPage;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.apache.ibatis.annotations.CacheNamespace;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.cursor.Cursor;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.mybatis.spring.SqlSessionTemplate;
import org.mybatis.spring.transaction.SpringManagedTransactionFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;

@Tag("slow")
class MyBatisTest {
  private static final int ROWS = 150_000;
  private static final String BOOKS = "select x as id from system_range(1, " + ROWS + ")";

  public record Book(long id) {}

  interface Mapper {
    @Select(BOOKS)
    List<Book> find();

    @Select(BOOKS)
    Cursor<Book> scan();
  }

  @CacheNamespace(readWrite = false)
  interface CachingMapper {
    @Select(BOOKS)
    List<Book> find();
  }

  static final class Types {
    static <T> OffsetPage<T> rows(PageInfo<T> page) {
      return OffsetPage.of(page.getList(), page.getTotal());
    }
  }

  static class Books {
    final List<WeakReference<Book>> firstOfEachBatch = new ArrayList<>();
    long keptAtTheEnd = -1;
    boolean cached;
    SqlSessionTemplate sessions;

    @Autowired
    void connect(DataSource source, ExecutorType executor) {
      Configuration myBatis =
          new Configuration(new Environment("test", new SpringManagedTransactionFactory(), source));
      myBatis.addInterceptor(new PageInterceptor());
      myBatis.addMapper(Mapper.class);
      myBatis.addMapper(CachingMapper.class);
      sessions = new SqlSessionTemplate(new SqlSessionFactoryBuilder().build(myBatis), executor);
    }

    /** Lists books as the manual's recipe does. */
    @PaginatedTool(name = "paged", uses = Types.class, batchSize = 5000)
    public PageInfo<Book> paged(@PageNumber(first = 1) int page, int limit) {
      PageHelper.startPage(page, limit);
      List<Book> batch =
          cached
              ? sessions.getMapper(CachingMapper.class).find()
              : sessions.getMapper(Mapper.class).find();
      if (batch.size() > 1000) {
        firstOfEachBatch.add(new WeakReference<>(batch.get(1)));
        if (page * limit == ROWS) {
          System.gc();
          keptAtTheEnd = firstOfEachBatch.stream().filter(row -> !row.refersTo(null)).count();
        }
      }
      return new PageInfo<>(batch);
    }

    /** Lists books from one statement. */
    @PaginatedTool(name = "streamed")
    public Cursor<Book> streamed() {
      return sessions.getMapper(Mapper.class).scan();
    }
  }

  private static WebApplicationContextRunner application(Books books, ExecutorType executor) {
    return Databases.withJdbc("select 1")
        .withBean(ExecutorType.class, () -> executor)
        .withBean(Books.class, () -> books);
  }

  @ParameterizedTest
  @CsvSource({"SIMPLE,false", "REUSE,false", "SIMPLE,true"})
  void aScanKeepsNoEarlierBatch(ExecutorType executor, boolean cached) {
    Books books = new Books();
    books.cached = cached;
    application(books, executor)
        .run(
            context ->
                assertThat(Mcp.as(context, "ann").call("paged_aggregate"))
                    .contains("all 150000 matching rows"));
    assertThat(books.firstOfEachBatch).hasSize(30);
    assertThat(books.keptAtTheEnd).isBetween(1L, 2L);
  }

  @ParameterizedTest
  @EnumSource
  void aCursorStaysOpenBetweenBatches(ExecutorType executor) {
    application(new Books(), executor)
        .run(
            context ->
                assertThat(Mcp.as(context, "ann").call("streamed_aggregate"))
                    .contains("all 150000 matching rows"));
  }
}
