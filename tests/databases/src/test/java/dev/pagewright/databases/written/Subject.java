package dev.pagewright.databases.written;

import dev.pagewright.databases.written.Components.As;
import java.time.ZoneId;
import java.util.List;

/**
 * A database, and what an application writes into it.
 *
 * @param setUp what each connection runs first, to be in {@link #SESSION}; null for nothing
 */
record Subject(String name, String url, String setUp, List<Column> columns) {
  /** Neither UTC nor the JVM's zone. */
  static final ZoneId SESSION = ZoneId.of("+05:30");

  /**
   * A column's type and its values, beside which a null is written.
   *
   * @param home the component that must show each of them, unless it is {@link Odd}
   * @param values for {@code setObject}, unless they are {@link Literal}s
   */
  record Column(String type, As home, List<Object> values) {}

  /** A value that is written as SQL. */
  record Literal(String sql, Object meaning) {}

  /** A value that may be an error in every component. */
  record Odd(Object value) {}

  static Column column(String type, As home, Object... values) {
    return new Column(type, home, List.of(values));
  }

  static Literal sql(String sql, Object meaning) {
    return new Literal(sql, meaning);
  }

  /** Returns a value that is written, and shown, as this text. */
  static Literal quoted(String text) {
    return sql("'" + text + "'", text);
  }

  static Odd odd(Object value) {
    return new Odd(value);
  }

  @Override
  public String toString() {
    return name;
  }
}
