package dev.pagewright.databases.written;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.sql.SqlQuery;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.UUID;

/** A tool for each type that a record may read the column {@code cell} as. */
final class Components {
  SqlQuery<?> query;

  /** Its names in lower case, after {@code as_}, are those of the tools. */
  enum As {
    BOOLEAN,
    SHORT,
    INTEGER,
    LONG,
    PRIMITIVE,
    BIG_INTEGER,
    DECIMAL,
    FLOAT,
    DOUBLE,
    STRING,
    ENUM,
    BYTES,
    UUID,
    DATE,
    TIME,
    DATE_TIME,
    INSTANT,
    OFFSET_TIME
  }

  enum State {
    OPEN,
    PAID
  }

  record BooleanRow(int id, Boolean cell) {}

  record ShortRow(int id, Short cell) {}

  record IntegerRow(int id, Integer cell) {}

  record LongRow(int id, Long cell) {}

  record PrimitiveRow(int id, long cell) {}

  record BigIntegerRow(int id, BigInteger cell) {}

  record DecimalRow(int id, BigDecimal cell) {}

  record FloatRow(int id, Float cell) {}

  record DoubleRow(int id, Double cell) {}

  record StringRow(int id, String cell) {}

  record EnumRow(int id, State cell) {}

  @SuppressWarnings("ArrayRecordComponent") // No two are compared.
  record BytesRow(int id, byte[] cell) {}

  record UuidRow(int id, UUID cell) {}

  record DateRow(int id, LocalDate cell) {}

  record TimeRow(int id, LocalTime cell) {}

  record DateTimeRow(int id, LocalDateTime cell) {}

  record InstantRow(int id, Instant cell) {}

  record OffsetTimeRow(int id, OffsetDateTime cell) {}

  @SuppressWarnings("unchecked") // A query without a mapper makes any record.
  private <R> SqlQuery<R> rows() {
    return (SqlQuery<R>) query;
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_boolean")
  SqlQuery<BooleanRow> asBoolean() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_short")
  SqlQuery<ShortRow> asShort() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_integer")
  SqlQuery<IntegerRow> asInteger() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_long")
  SqlQuery<LongRow> asLong() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_primitive")
  SqlQuery<PrimitiveRow> asPrimitive() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_big_integer")
  SqlQuery<BigIntegerRow> asBigInteger() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_decimal")
  SqlQuery<DecimalRow> asDecimal() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_float")
  SqlQuery<FloatRow> asFloat() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_double")
  SqlQuery<DoubleRow> asDouble() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_string")
  SqlQuery<StringRow> asString() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_enum")
  SqlQuery<EnumRow> asEnum() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_bytes")
  SqlQuery<BytesRow> asBytes() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_uuid")
  SqlQuery<UuidRow> asUuid() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_date")
  SqlQuery<DateRow> asDate() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_time")
  SqlQuery<TimeRow> asTime() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_date_time")
  SqlQuery<DateTimeRow> asDateTime() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_instant")
  SqlQuery<InstantRow> asInstant() {
    return rows();
  }

  /** Lists cells. */
  @PaginatedTool(name = "as_offset_time")
  SqlQuery<OffsetTimeRow> asOffsetTime() {
    return rows();
  }
}
