package com.example.books;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.pagewright.annotations.PageNumber;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.OffsetPage;
import dev.pagewright.runtime.ToolContext;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.money.MonetaryAmount;
import org.javamoney.moneta.Money;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** An application with paging types and ids of its own, and with Joda-Time and JavaMoney. */
public class Loans {
  public record PageQuery(int page, int size) {}

  public record PageResult<T>(List<T> list, long total) {}

  public record Branch(String name) {}

  public record ReaderId(long value) {}

  @JsonSerialize(using = LoanId.Serializer.class)
  public record LoanId(UUID value) {
    static class Serializer extends JsonSerializer<LoanId> {
      @Override
      public void serialize(LoanId id, JsonGenerator out, SerializerProvider provider)
          throws IOException {
        out.writeString(id.value().toString());
      }
    }
  }

  public record Loan(
      LoanId id,
      ReaderId reader,
      String branch,
      org.joda.time.LocalDate due,
      DateTime lentAt,
      MonetaryAmount fee) {}

  static final class Paging {
    static PageQuery query(@PageNumber(first = 1) int page, int limit) {
      return new PageQuery(page, limit);
    }

    static <T> OffsetPage<T> rows(PageResult<T> page) {
      return OffsetPage.of(page.list(), page.total());
    }
  }

  static final class Ids {
    static long number(ReaderId id) {
      return id.value();
    }

    static ReaderId readerId(long value) {
      return new ReaderId(value);
    }

    static UUID uuid(LoanId id) {
      return id.value();
    }

    static Branch branch(ToolContext context) {
      return new Branch(context.caller().map(Caller::subject).orElse("local"));
    }
  }

  static final class Values {
    record Price(BigDecimal amount, String currency) {}

    static java.time.LocalDate day(org.joda.time.LocalDate day) {
      return java.time.LocalDate.of(day.getYear(), day.getMonthOfYear(), day.getDayOfMonth());
    }

    static Instant instant(DateTime time) {
      return Instant.ofEpochMilli(time.getMillis());
    }

    static Price price(MonetaryAmount money) {
      return new Price(
          money.getNumber().numberValue(BigDecimal.class), money.getCurrency().getCurrencyCode());
    }
  }

  /**
   * Lists the loans of the caller's branch.
   *
   * @param reader only this reader's loans
   * @param except readers to leave out
   */
  @PaginatedTool(
      name = "list_loans",
      uses = {Paging.class, Ids.class, Values.class})
  public PageResult<Loan> find(
      Branch branch, Optional<ReaderId> reader, @Nullable List<ReaderId> except, PageQuery query) {
    List<Loan> matching =
        IntStream.rangeClosed(1, 12)
            .mapToObj(number -> loan(number, branch))
            .filter(loan -> reader.map(loan.reader()::equals).orElse(true))
            .filter(loan -> except == null || !except.contains(loan.reader()))
            .toList();
    long offset = (query.page() - 1L) * query.size();
    return new PageResult<>(
        matching.stream().skip(offset).limit(query.size()).toList(), matching.size());
  }

  private static Loan loan(int number, Branch branch) {
    return new Loan(
        new LoanId(new UUID(0, number)),
        new ReaderId(number % 3),
        branch.name(),
        new org.joda.time.LocalDate(2031, number, 15),
        new DateTime(2031, 1, number, 9, 30, DateTimeZone.forOffsetHours(1)),
        Money.of(new BigDecimal("1.25"), "EUR"));
  }
}
