package com.example.books;

import static com.example.books.jooq.Tables.BOOK;

import com.example.books.jooq.tables.records.BookRecord;
import com.example.books.proto.Parcel;
import com.google.auto.value.AutoValue;
import com.google.protobuf.Timestamp;
import dev.pagewright.annotations.PaginatedTool;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.jooq.DSLContext;
import org.jooq.Result;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;

/** Rows whose classes other tools generate. */
public class GeneratedRows {
  private final DSLContext sql = DSL.using(Database.BOOKS, SQLDialect.H2);

  /** Lists books. */
  @PaginatedTool(name = "list_books", hiddenFields = "password")
  public Result<BookRecord> books(int offset, int limit) {
    return sql.selectFrom(BOOK).orderBy(BOOK.ID).offset(offset).limit(limit).fetch();
  }

  static final class Types {
    static Instant instant(Timestamp time) {
      return Instant.ofEpochSecond(time.getSeconds(), time.getNanos());
    }
  }

  /** Lists parcels. */
  @PaginatedTool(name = "list_parcels", uses = Types.class)
  public List<Parcel> parcels() {
    return List.of(
        Parcel.newBuilder()
            .setId(1)
            .setNetGrams(400)
            .setState(Parcel.State.SENT)
            .addTags("gift")
            .putCopies("Emma", 2)
            .setAddress(Parcel.Address.newBuilder().setTown("Bath"))
            .setSentAt(Timestamp.newBuilder().setSeconds(86_400))
            .setPerson("Ann")
            .build(),
        Parcel.newBuilder().setId(2).build());
  }

  @Value.Immutable
  public interface Author {
    long id();

    Optional<String> penName();
  }

  /** Lists authors. */
  @PaginatedTool(name = "list_authors")
  public List<Author> authors() {
    return List.of(ImmutableAuthor.builder().id(1).penName("Boz").build());
  }

  @AutoValue
  public abstract static class Shelf {
    public abstract long id();

    public abstract String room();
  }

  /** Lists shelves. */
  @PaginatedTool(name = "list_shelves")
  public List<Shelf> shelves() {
    return List.of(new AutoValue_GeneratedRows_Shelf(1, "Attic"));
  }
}
