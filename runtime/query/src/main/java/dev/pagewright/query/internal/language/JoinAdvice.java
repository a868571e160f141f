package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Hop;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a caller who has written a join, or a whole statement, which paths to write instead. */
final class JoinAdvice {
  private static final Pattern SQL =
      Pattern.compile(
          "(?i)^\\s*+(?:select|with)\\s|\\b(?:join|exists)\\b|\\bfrom\\s++\\w++[\\s\\w]{0,40},");

  private JoinAdvice() {}

  /** Returns sentences with a space in front; none for any other text. */
  static String on(String text, Fields fields) {
    if (!SQL.matcher(text).find()) {
      return "";
    }
    List<String> paths =
        fields.hops().stream().map(hop -> pathOf(hop, fields.beyond(hop))).toList();
    return paths.isEmpty()
        ? " This tool has no relations. To use another tool's rows, write field in (select field from tool where ...)."
        : " There is no join: a path reaches related rows, in any argument. Write "
            + String.join("; ", paths)
            + ".";
  }

  private static String pathOf(Hop hop, Fields beyond) {
    List<String> names = beyond.reachable(Column::isSingleValued);
    String field =
        hop.name()
            + "."
            + names.stream()
                .filter(name -> !beyond.source().key().contains(name))
                .findFirst()
                .orElse("id");
    return (hop.list() == null ? field : "any(" + field + " = ...) or count(" + hop.name() + ")")
        + " for "
        + hop.tool();
  }
}
