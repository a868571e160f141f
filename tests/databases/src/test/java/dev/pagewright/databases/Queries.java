package dev.pagewright.databases;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;

/** Tools over {@link Readings}. */
final class Queries {
  private final Supplier<SqlQuery<Reading>> query;
  private final List<Reading> rows;

  Queries(Supplier<SqlQuery<Reading>> query, List<Reading> rows) {
    this.query = query;
    this.rows = rows;
  }

  static SqlQuery<Reading> own(DataSource pool) {
    return SqlQuery.<Reading>of(pool, Readings.OWN, "own").storedIn(ZoneOffset.UTC);
  }

  static PagewrightServer.Builder server(Supplier<SqlQuery<Reading>> query) {
    return server(query, Readings.ROWS);
  }

  static PagewrightServer.Builder server(Supplier<SqlQuery<Reading>> query, List<Reading> rows) {
    return PagewrightServer.builder("tests").tools(QueriesTools.of(new Queries(query, rows)));
  }

  /** Lists the readings of a query. */
  @PaginatedTool(name = "stored", sortable = "word")
  SqlQuery<Reading> stored() {
    return query.get();
  }

  /** Only the fields that its query names are pushed. */
  record Changed(
      long id,
      String word,
      String note,
      Reading.State state,
      Boolean flag,
      Long n,
      BigDecimal d,
      Double ratio,
      LocalDate born,
      LocalDate due,
      Instant seenAt,
      LocalDateTime localAt) {
    Changed {
      id = Opaque.same(id);
      word = Opaque.same(word);
      note = Opaque.same(note);
      state = Opaque.same(state);
      flag = Opaque.same(flag);
      n = Opaque.same(n);
      d = Opaque.same(d);
      ratio = Opaque.same(ratio);
      born = Opaque.same(born);
      due = Opaque.same(due);
      seenAt = Opaque.same(seenAt);
      localAt = Opaque.same(localAt);
    }
  }

  /** Lists the readings of a query, through code that may change them. */
  @PaginatedTool(name = "opaque", sortable = "word")
  SqlQuery<Changed> opaque() {
    return Opaque.retyped(query.get());
  }

  /** Lists the readings from memory, which is what the others are compared with. */
  @PaginatedTool(name = "scanned")
  List<Reading> scanned() {
    return rows;
  }

  /** Lists the readings from memory, but scans a query. */
  @PaginatedTool(name = "beside", streamWith = "stored")
  List<Reading> beside(int offset, int limit) {
    return Readings.ROWS.stream().skip(offset).limit(limit).toList();
  }
}
