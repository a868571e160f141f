package dev.pagewright.databases;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.PostLoad;
import jakarta.persistence.Table;
import jakarta.persistence.criteria.Expression;
import java.io.Serializable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.orm.jpa.EntityManagerFactoryUtils;

/** Tools over a table of documents of any width, as a query and as entities. */
final class Documents {
  static final AtomicInteger ROWS_READ = new AtomicInteger();

  private final DataSource pool;
  private final String condition;

  record Title(long id, String title) {}

  record Text(long id, String title, String body) {}

  @MappedSuperclass
  abstract static class Columns {
    @Id public long id;
    public String title;
    public String body;

    @PostLoad
    void count() {
      ROWS_READ.incrementAndGet();
    }
  }

  @Entity(name = "Document")
  @Table(name = "document")
  static class Document extends Columns {}

  /** Reading it takes a second query. */
  @Entity(name = "Filed")
  @Table(name = "document")
  static class Filed extends Columns {
    @ManyToOne
    @JoinColumn(name = "folder_id")
    public Folder folder;
  }

  @Entity(name = "Paired")
  @Table(name = "document")
  @IdClass(Pair.class)
  static class Paired {
    @Id public long id;
    @Id public String title;
    public String body;

    @ManyToOne
    @JoinColumn(name = "folder_id")
    public Folder folder;
  }

  record Pair(long id, String title) implements Serializable {}

  @Entity(name = "Folder")
  @Table(name = "folder")
  static class Folder {
    @Id public long id;
  }

  private Documents(DataSource pool, String condition) {
    this.pool = pool;
    this.condition = condition;
  }

  /** Fills the table. A row's title is its id's last digit, and its body starts with its id. */
  static void store(Database database, int rows, String bodyLength) {
    database.execute(
        "DROP TABLE IF EXISTS document",
        "DROP TABLE IF EXISTS folder",
        "CREATE TABLE folder (id BIGINT PRIMARY KEY)",
        "INSERT INTO folder SELECT n FROM " + database.numbers(50),
        "CREATE TABLE document (id BIGINT PRIMARY KEY, title VARCHAR(20), folder_id BIGINT, body %s)"
            .formatted(database.isMySqlKind() ? "MEDIUMTEXT" : "VARCHAR"),
        "INSERT INTO document SELECT n, CONCAT('t', MOD(n, 10)), 1 + MOD(n, 50), RPAD(CONCAT(n, ''), %s, 'x') FROM %s"
            .formatted(bodyLength, database.numbers(rows)),
        database.isMySqlKind() ? "ANALYZE TABLE document" : "ANALYZE");
  }

  /** Serves the rows that meet a condition in SQL, in which {@code {id}} is the row's id. */
  static PagewrightServer.Builder server(DataSource pool, String condition, boolean throughJpa) {
    PagewrightServer.Builder server =
        PagewrightServer.builder("documents")
            .tools(DocumentsTools.of(new Documents(pool, condition)));
    if (!throughJpa) {
      return server;
    }
    EntityManagerFactory factory =
        Entities.factory(pool, Document.class, Filed.class, Paired.class, Folder.class);
    return Entities.inTransaction(server, factory)
        .around(
            (context, call) -> {
              context.betweenBatches(
                  EntityManagerFactoryUtils.getTransactionalEntityManager(factory)::clear);
              return call.proceed();
            });
  }

  private <R> SqlQuery<R> query() {
    return SqlQuery.of(pool, "SELECT * FROM document WHERE " + condition.replace("{id}", "id"));
  }

  private <E> Specification<E> specification() {
    String sql = "(? > 0 AND " + condition.replace("{id}", "?") + ")";
    return (root, query, builder) ->
        builder.isTrue(
            builder.function(
                "sql",
                Boolean.class,
                Stream.concat(
                        Stream.of(builder.literal(sql)),
                        sql.chars().filter(each -> each == '?').mapToObj(each -> root.get("id")))
                    .toArray(Expression<?>[]::new)));
  }

  /** Lists documents without their bodies. */
  @PaginatedTool(name = "titles")
  SqlQuery<Title> titles() {
    return this.<Title>query();
  }

  /** Lists documents. */
  @PaginatedTool(name = "texts")
  SqlQuery<Text> texts() {
    return this.<Text>query();
  }

  /** Lists documents by a mapper that leaves their bodies unread. */
  @PaginatedTool(name = "mapped")
  SqlQuery<Title> mapped() {
    return this.<Title>query()
        .pushDown("id", "title")
        .map(
            row -> {
              ROWS_READ.incrementAndGet();
              return new Title(row.getLong("id"), row.getString("title"));
            });
  }

  /** Lists documents as entities. */
  @PaginatedTool(
      name = "entities",
      pushDown = {"id", "title", "body"})
  Specification<Document> entities() {
    return specification();
  }

  /** Lists documents with their folders. */
  @PaginatedTool(
      name = "filed",
      pushDown = {"id", "title"},
      hiddenFields = "body")
  Specification<Filed> filed() {
    return specification();
  }

  /** Lists documents whose id has two parts. */
  @PaginatedTool(
      name = "paired",
      key = {"id", "title"},
      hiddenFields = "body")
  Specification<Paired> paired() {
    return specification();
  }
}
