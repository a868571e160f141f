package dev.pagewright.query.internal.language;

import org.jspecify.annotations.Nullable;

/** How to say what the common functions of PostgreSQL, MySQL and SQLite do. */
final class ForeignFunctions {
  private ForeignFunctions() {}

  /** Returns what to write instead of a function, or null if it is none of these. */
  static @Nullable String spellingOf(String function) {
    return switch (function) {
      case "if", "iif" -> "case when condition then a else b end";
      case "greatest", "least" -> "case when a > b then a else b end";
      case "concat", "concat_ws" -> "a || ' ' || b";
      case "left" -> "substring(text, 1, 3)";
      case "right" -> "substring(text, length(text) - 2) for the last 3 characters";
      case "mod" -> "a % b";
      case "now", "curdate", "getdate" -> "today, as in today - interval '30 days'";
      case "datediff", "date_diff", "timestampdiff", "julianday", "age" ->
          "date(later) - date(earlier) for days, or epoch(later - earlier) for the seconds between two times";
      case "date_add", "date_sub", "dateadd" -> "date + interval '1 month', or date - 30 for days";
      case "date_part" -> "extract(year from date)";
      case "strftime", "to_char", "date_format" ->
          "field:month for 2031-01, or field:year, :quarter, :week or :day; year(date) and month(date) are numbers";
      case "dayofweek", "weekday" -> "isodow(date), which is 1 on Monday and 7 on Sunday";
      default -> null;
    };
  }
}
