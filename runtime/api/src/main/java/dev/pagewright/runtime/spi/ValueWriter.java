package dev.pagewright.runtime.spi;

import java.math.BigDecimal;
import java.time.temporal.TemporalAccessor;
import java.util.Date;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Receives one value of a row. Every method takes null for an absent value. */
public interface ValueWriter {
  /** Takes a value whose {@code toString()} is its text: a string, a {@code UUID}, a duration. */
  void text(@Nullable Object value);

  /** Takes an enum constant, whose Java name is its text. */
  void constant(@Nullable Enum<?> value);

  void bool(@Nullable Boolean value);

  void integer(int value);

  void integer(long value);

  /** Takes a {@code Byte}, {@code Short}, {@code Integer}, {@code Long} or {@code BigInteger}. */
  void integer(@Nullable Number value);

  void decimal(@Nullable BigDecimal value);

  /** Takes a {@code Float} or a {@code Double}. */
  void floating(@Nullable Number value);

  /** Takes a value of one of the classes that {@link FieldType} names for dates and times. */
  void time(@Nullable TemporalAccessor value);

  /**
   * Takes a {@code Date} as an instant, a {@code java.sql.Date} as a day, and a {@code Time} as a
   * time.
   */
  void time(@Nullable Date value);

  /** Takes binary data, which is written in Base64. */
  void bytes(byte @Nullable [] value);

  <T> void object(@Nullable T value, RowWriter<T> writer);

  <T> void array(@Nullable Iterable<? extends T> values, ItemWriter<T> item);

  /** Takes a map. Its keys are written as by {@link #constant} if enums, else by {@link #text}. */
  <T> void map(@Nullable Map<?, ? extends T> values, ItemWriter<T> item);

  /** Takes a value for jackson-databind to write: one of unknown shape, or with a serializer. */
  void dynamic(@Nullable Object value);

  /** Writes one item of an array or map. It is not called for null items. */
  @FunctionalInterface
  interface ItemWriter<T> {
    void write(ValueWriter out, T item);
  }
}
