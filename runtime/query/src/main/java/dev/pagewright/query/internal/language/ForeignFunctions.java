package dev.pagewright.query.internal.language;

import org.jspecify.annotations.Nullable;

/** How to say what the common functions of PostgreSQL, MySQL and SQLite do. */
final class ForeignFunctions {
  private ForeignFunctions() {}

  /** Returns what to write instead of a function, or null if it is none of these. */
  static @Nullable String spellingOf(String function) {
    return switch (function) {
      case "if", "iif" -> "case when condition then a else b end";
      case "concat_ws" -> "concat(a, ' ', b)";
      case "strpos", "instr", "locate", "charindex" -> "position('a' in text)";
      case "array_agg" -> "string_agg(value, ', ')";
      case "std" -> "stddev(x) for a sample, or stddev_pop(x)";
      case "mod" -> "a % b";
      case "curdate", "getdate", "sysdate" -> "now(), or today, as in today - interval '30 days'";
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
