package dev.pagewright.runtime.spi;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The Java type of a filter, and the constraints on its value.
 *
 * @param javaType the class given to {@link #of}, or {@code Enum}, {@code List} or {@code Set}
 * @param constants an enum's constants, under the names that callers write
 * @param element the type of a list's or set's items, or null for a single value
 */
public record FilterType<T>(
    Class<?> javaType,
    Map<String, ?> constants,
    @Nullable FilterType<?> element,
    List<Constraint> constraints) {

  /**
   * Returns the type of a single value: {@code String}, a boxed primitive, {@code BigInteger},
   * {@code BigDecimal}, {@code UUID}, {@code java.util.Date}, or one of {@code java.time}'s {@code
   * LocalDate}, {@code LocalTime}, {@code LocalDateTime}, {@code Instant}, {@code OffsetDateTime},
   * {@code ZonedDateTime}, {@code OffsetTime}, {@code Year}, {@code YearMonth}, {@code MonthDay},
   * {@code Duration}, {@code Period}, {@code ZoneId} and {@code ZoneOffset}.
   */
  public static <T> FilterType<T> of(Class<T> type) {
    return new FilterType<>(type, Map.of(), null, List.of());
  }

  /**
   * Returns the type of an enum.
   *
   * @param values every constant
   * @param names what callers write for each constant, in the same order; none for their Java names
   */
  public static <E extends Enum<E>> FilterType<E> enumOf(E[] values, String... names) {
    Map<String, E> constants = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      constants.put(names.length == 0 ? values[i].name() : names[i], values[i]);
    }
    return new FilterType<>(Enum.class, Collections.unmodifiableMap(constants), null, List.of());
  }

  /** Returns the type of a list. */
  public static <E> FilterType<List<E>> listOf(FilterType<E> element) {
    return new FilterType<>(List.class, Map.of(), element, List.of());
  }

  /** Returns the type of a set, which keeps the caller's order. */
  public static <E> FilterType<Set<E>> setOf(FilterType<E> element) {
    return new FilterType<>(Set.class, Map.of(), element, List.of());
  }

  /** Returns this type for numbers no less than the decimal {@code bound}. */
  public FilterType<T> atLeast(String bound) {
    return with(new Constraint.Minimum(new BigDecimal(bound), true));
  }

  /** Returns this type for numbers greater than the decimal {@code bound}. */
  public FilterType<T> above(String bound) {
    return with(new Constraint.Minimum(new BigDecimal(bound), false));
  }

  /** Returns this type for numbers no greater than the decimal {@code bound}. */
  public FilterType<T> atMost(String bound) {
    return with(new Constraint.Maximum(new BigDecimal(bound), true));
  }

  /** Returns this type for numbers less than the decimal {@code bound}. */
  public FilterType<T> below(String bound) {
    return with(new Constraint.Maximum(new BigDecimal(bound), false));
  }

  /** Returns this type for strings or collections of a length within these inclusive bounds. */
  public FilterType<T> size(int min, int max) {
    return with(new Constraint.Size(min, max));
  }

  /** Returns this type for strings that hold more than white space. */
  public FilterType<T> notBlank() {
    return with(new Constraint.NotBlank());
  }

  /** Returns this type for strings that match as a whole, with {@link Pattern}'s {@code flags}. */
  public FilterType<T> matching(String regex, int flags) {
    return with(new Constraint.Matches(Pattern.compile(regex, flags)));
  }

  private FilterType<T> with(Constraint constraint) {
    List<Constraint> all = new ArrayList<>(constraints);
    all.add(constraint);
    return new FilterType<>(javaType, constants, element, List.copyOf(all));
  }

  /** A rule that a value must keep. */
  public sealed interface Constraint {
    /** A lower bound on a number. */
    record Minimum(BigDecimal bound, boolean inclusive) implements Constraint {}

    /** An upper bound on a number. */
    record Maximum(BigDecimal bound, boolean inclusive) implements Constraint {}

    /** Inclusive bounds on the length of a string or collection. */
    record Size(int min, int max) implements Constraint {}

    /** A string holds more than white space. */
    record NotBlank() implements Constraint {}

    /** A string matches as a whole. */
    record Matches(Pattern pattern) implements Constraint {}
  }
}
