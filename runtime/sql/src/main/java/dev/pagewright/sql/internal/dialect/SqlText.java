package dev.pagewright.sql.internal.dialect;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds signs in a user's SQL that stand outside its comments and quotes. */
public final class SqlText {
  private static final String OTHER_QUOTES =
      "--[^\\n]*+|/\\*.*?\\*/|\"[^\"]*+\"|`[^`]*+`|(?<!\\w)(\\$\\w*\\$).*?\\1|";
  private static final Pattern STANDARD = Pattern.compile("(?s)" + OTHER_QUOTES + "'[^']*+'");
  private static final Pattern WITH_BACKSLASHES =
      Pattern.compile("(?s)" + OTHER_QUOTES + "'(?:[^'\\\\]++|\\\\.)*+'");

  /** No statement starts with a {@code #}, which is a comment in MySQL. */
  private static final Pattern END = Pattern.compile(";(?:[;\\s]++|#[^\\n]*+)*+$");

  /** PostgreSQL's driver takes {@code ??} for the operator. */
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\?)\\?(?!\\?)");

  private SqlText() {}

  /** Returns a statement without its last semicolon, and the comments after that. */
  public static String withoutEnd(String statement) {
    Matcher end = END.matcher(codeOf(statement));
    return (end.find() ? statement.substring(0, end.start()) : statement).strip();
  }

  /** Returns where each {@code ?} stands. */
  public static List<Integer> placeholders(String sql) {
    return PLACEHOLDER.matcher(codeOf(sql)).results().map(MatchResult::start).toList();
  }

  /** A quote that is left open shows that a backslash escapes one. */
  private static String codeOf(String sql) {
    String code = blanked(sql, STANDARD);
    return code.contains("'") ? blanked(sql, WITH_BACKSLASHES) : code;
  }

  private static String blanked(String sql, Pattern notCode) {
    return notCode
        .matcher(sql)
        .replaceAll(
            found ->
                ("-/".indexOf(sql.charAt(found.start())) >= 0 ? " " : "_")
                    .repeat(found.group().length()));
  }
}
