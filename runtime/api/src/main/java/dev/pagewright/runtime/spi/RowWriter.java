package dev.pagewright.runtime.spi;

import dev.pagewright.runtime.internal.Proxies;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the exposed fields of a row, or of an object nested in one. */
public abstract class RowWriter<R> {
  private final List<Field> fields;

  /** Declares the exposed fields, in the order in which they are written. */
  protected RowWriter(Field... fields) {
    this.fields = List.of(fields);
  }

  public final List<Field> fields() {
    return fields;
  }

  /** Returns the paths that the tool's {@code fields} names, if this writes its rows. */
  public List<String> namedPaths() {
    return List.of();
  }

  /** Writes the field at an index of {@link #fields}, with exactly one call to {@code out}. */
  public abstract void write(R row, int field, ValueWriter out);

  /** Returns the error for an index that is not among {@link #fields}. */
  protected static IllegalArgumentException unknown(int field) {
    return new IllegalArgumentException("No such field: " + field);
  }

  /** Returns the content of an optional that may itself be null, as in a half-filled bean. */
  @SuppressWarnings("NullableOptional")
  protected static <T> @Nullable T orNull(@Nullable Optional<T> value) {
    return value == null ? null : value.orElse(null);
  }

  /** Returns an associated entity itself, where it is held as a proxy, to read its fields. */
  protected static <T> @Nullable T unproxied(@Nullable T entity) {
    return entity == null ? null : Proxies.entityOf(entity);
  }

  /** Returns the day of a date in the JVM's time zone, where JPA puts a {@code DATE} column. */
  protected static @Nullable Date dayOf(@Nullable Date value) {
    return value == null ? null : SqlDates.day(value);
  }

  /** As {@link #dayOf}, for the time of day. */
  protected static @Nullable Date timeOf(@Nullable Date value) {
    return value == null ? null : SqlDates.time(value);
  }

  /** Returns a conversion of the value, or null for null. */
  protected static <T, U> @Nullable U convert(@Nullable T value, Function<T, @Nullable U> convert) {
    return value == null ? null : convert.apply(value);
  }

  /** Apart, so that only a row that has such a date loads {@code java.sql}. */
  @SuppressWarnings("JavaUtilDate")
  private static final class SqlDates {
    static Date day(Date value) {
      return new java.sql.Date(value.getTime());
    }

    static Date time(Date value) {
      return new java.sql.Time(value.getTime());
    }
  }
}
