package dev.pagewright.annotations.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the text of a SQL or JPQL query says. It is searched, not parsed, as dialects differ. */
public final class QueryText {
  /** A comment (group 1), a string literal, a dollar-quoted one or a quoted name. */
  private static final Pattern NOT_CODE = notCode("'[^']*'");

  private static final Pattern NOT_CODE_WITH_BACKSLASHES = notCode("'(?:[^'\\\\]++|\\\\.)*+'");

  /** No statement starts with a {@code #}, which is a comment in MySQL. */
  private static final Pattern END = Pattern.compile(";(?:[;\\s]++|#[^\\n]*+)*+$");

  /** PostgreSQL's driver takes {@code ??} for the operator. */
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\?)\\?(?!\\?)");

  /** An expression such as {@code ?#{#pageable}} stands for the caller's sort, not for another. */
  private static final Pattern ORDER_BY =
      Pattern.compile("(?i)(?<![\\w.:])order\\s+by\\b(?!\\s*[?:]?#\\{)");

  private static final Pattern AFTER_ORDER =
      Pattern.compile("(?i)(?<![\\w.])(?:limit|offset|fetch|for)\\b|;|$");
  private static final Pattern ORDER_TERM =
      Pattern.compile("(?is)(.*?)((?:\\s+(?:asc|desc))?(?:\\s+nulls\\s+(?:first|last))?)");
  private static final Pattern ENCLOSED = Pattern.compile("\\s*\\((\\s*)\\)\\s*");
  private static final Pattern SELECT_LIST =
      Pattern.compile(
          "(?is)\\bselect\\s+(?:distinct(?:\\s+on\\s*\\(\\s*\\))?\\s+|all\\s+)?(.*?)\\bfrom\\b");
  private static final Pattern ITEM = Pattern.compile("[^,\\s](?:[^,]*[^,\\s])?");
  private static final Pattern COLUMN = Pattern.compile("(?:[\\w']+\\.)*(\\w+|'+|\\*)");
  private static final Pattern ALIASED = Pattern.compile("(?is)(.*?[\\w)'])\\s+(as\\s+)?(\\w+|'+)");

  /** Spring Data knows an alias only in this form, and puts the table's before any other name. */
  private static final Pattern KNOWN_TO_SPRING =
      Pattern.compile("(?is).*(?:[^\\s)]|\\w\\s*\\(\\s*\\))\\s+as\\s+\\w+");

  private static final Pattern NOT_A_COLUMN = Pattern.compile("(?is)#\\{.*?}|:\\w+|\\bas\\s+\\w+");

  private static final Pattern WRITE =
      Pattern.compile(
          "(?i)^\\s*(?:insert|update|delete|merge|replace|upsert|truncate|drop|alter|create)\\b"
              + "|[;()]\\s*(?:(?:insert|merge)\\s+into|delete\\s+from|update(?:\\s+\\S+){1,3}\\s+set"
              + "|detach\\s+delete)\\b");

  /** The braces are those of a MongoDB filter. */
  private static final Pattern CONDITION =
      Pattern.compile("(?i)\\b(?:where|on)\\b|^\\s*\\{\\s*[^\\s}]");

  private static final Pattern CALLER =
      Pattern.compile(
          "(?i)#\\{[^}]*(?:principal|authentication|has(?:Any)?(?:Role|Authority)|tenant|current_?user)");

  /** A limit that is a number restricts, where one that is a parameter only pages. */
  private static final Pattern NO_RESTRICTION =
      Pattern.compile(
          "(?is)^\\s*select\\s.*?(?=\\bfrom\\b|\\bwhere\\b|$)"
              + "|\\bleft\\s+(?:outer\\s+)?join\\s+fetch\\s+[\\w.]+|(?<=\\bjoin)\\s+fetch\\b"
              + "|(?<![\\w.:])order\\s+by\\b.*?(?=\\b(?:limit|offset|fetch|union)\\s|$)"
              + "|(?<![\\w.:])(?:limit|offset|fetch\\s+(?:first|next))\\s+"
              + "(?:\\s*,?\\s*(?::\\w+|\\?\\d*|[#$]\\{[^}]*}))+(?:\\s+rows?(?:\\s+only)?)?");

  private static final Pattern ROOT_ALIAS =
      Pattern.compile(
          "(?i)\\bfrom\\s+\\S+\\s+(?:as\\s+)?(?!(?:where|order|group|left|right|inner|cross|join|limit)\\b)(\\w+)");
  private static final Pattern TOKEN = Pattern.compile("'[^']*'|\"[^\"]*\"|:?\\w+|\\S");

  /**
   * One item of the select list.
   *
   * @param name its alias or its column, without quotes; "*" for all columns
   * @param isSortable whether Spring Data takes the name in a sort for this item
   */
  public record Selected(String expression, String name, boolean isSortable) {}

  /**
   * One term of an {@code order by}.
   *
   * @param direction nothing but the keywords that follow it, such as " desc nulls last", or ""
   */
  public record Ordered(String expression, String direction) {}

  // These four have each character at the same index.
  private final String text;
  private final String withoutComments;
  private final String code;
  private final String topLevel;

  public QueryText(String text) {
    // A quote that is left open shows that a backslash escapes one.
    Pattern notCode =
        NOT_CODE.matcher(text).replaceAll("").contains("'") ? NOT_CODE_WITH_BACKSLASHES : NOT_CODE;
    this.text = text;
    this.withoutComments =
        notCode
            .matcher(text)
            .replaceAll(
                m -> m.group(1) == null ? Matcher.quoteReplacement(m.group()) : fill(m, " "));
    this.code = notCode.matcher(withoutComments).replaceAll(m -> fill(m, "'"));
    this.topLevel = withEmptyParentheses(code);
  }

  private static Pattern notCode(String literal) {
    return Pattern.compile(
        "(--[^\\n]*|/\\*.*?\\*/)|" + literal + "|(?<!\\w)(\\$\\w*\\$).*?\\2|\"[^\"]*\"|`[^`]*`",
        Pattern.DOTALL);
  }

  private static String fill(MatchResult match, String filler) {
    return filler.repeat(match.group().length());
  }

  /** Blanks out subqueries, windows and the arguments of functions. */
  private static String withEmptyParentheses(String code) {
    StringBuilder outer = new StringBuilder(code.length());
    int depth = 0;
    for (int i = 0; i < code.length(); i++) {
      char c = code.charAt(i);
      depth -= c == ')' ? 1 : 0;
      outer.append(depth > 0 ? ' ' : c);
      depth += c == '(' ? 1 : 0;
    }
    return outer.toString();
  }

  /** Returns its text without a last semicolon, and the comments after that. */
  public String withoutEnd() {
    Matcher end = END.matcher(code);
    return (end.find() ? text.substring(0, end.start()) : text).strip();
  }

  /** Returns where each {@code ?} for a value stands. */
  public List<Integer> placeholders() {
    return PLACEHOLDER.matcher(code).results().map(MatchResult::start).toList();
  }

  /** Returns whether it changes data, also in a {@code with} or a later statement. */
  public boolean writes() {
    return WRITE.matcher(code).find();
  }

  /** Returns whether it may leave out rows of its table. */
  public boolean hasCondition() {
    return CONDITION.matcher(code).find();
  }

  /** Returns whether an expression in it asks who is calling, as {@code ?#{principal.id}} does. */
  public boolean namesCaller() {
    return CALLER.matcher(withoutComments).find();
  }

  /**
   * Returns all that decides which rows it reads: its text without the select list, the order, the
   * paging and outer fetches, in one spelling. Two queries that differ here may still agree.
   */
  public String restriction() {
    StringBuilder kept = new StringBuilder(withoutComments);
    for (Matcher m = NO_RESTRICTION.matcher(topLevel); m.find(); ) {
      kept.replace(m.start(), m.end(), fill(m, " "));
    }
    return normalized(kept.toString());
  }

  /** Returns the select list in that spelling, or "" if it is all of the table or entity. */
  public String columns() {
    Matcher list = SELECT_LIST.matcher(topLevel);
    String columns = list.find() ? normalized(written(list, 1)) : "";
    return columns.matches("_|(_ \\. )?\\*") ? "" : columns;
  }

  /** Sets the words one space apart, with keywords in lower case and "_" for the table's alias. */
  private String normalized(String text) {
    Matcher root = ROOT_ALIAS.matcher(topLevel);
    String alias = root.find() ? root.group(1) : "";
    return TOKEN
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .map(word -> word.equals(alias) ? "_" : word)
        .map(word -> word.matches("\\w+") ? word.toLowerCase(Locale.ROOT) : word)
        .filter(word -> !word.equals("as") && !word.equals(";"))
        .collect(joining(" "));
  }

  public boolean hasOrder() {
    return ORDER_BY.matcher(topLevel).find();
  }

  /** Returns the terms of its last {@code order by} outside any subquery; none if it has none. */
  public List<Ordered> order() {
    int start = ORDER_BY.matcher(topLevel).results().mapToInt(MatchResult::end).max().orElse(-1);
    Matcher end = AFTER_ORDER.matcher(topLevel);
    List<Ordered> terms = new ArrayList<>();
    if (start >= 0 && end.find(start)) {
      for (Matcher item = ITEM.matcher(topLevel).region(start, end.start()); item.find(); ) {
        Matcher term = ORDER_TERM.matcher(topLevel).region(item.start(), item.end());
        if (term.matches()) {
          terms.add(new Ordered(written(term, 1), term.group(2).replaceAll("\\s+", " ")));
        }
      }
    }
    return terms;
  }

  /** Returns the query without the parentheses that stand around all of it. */
  public QueryText unwrapped() {
    Matcher enclosed = ENCLOSED.matcher(topLevel);
    return enclosed.matches() ? new QueryText(written(enclosed, 1)).unwrapped() : this;
  }

  /** Returns whether the name is used in the query, other than for a parameter or after "as". */
  public boolean mentions(String name) {
    return Pattern.compile("(?i)\\b" + Pattern.quote(name) + "\\b")
        .matcher(NOT_A_COLUMN.matcher(code).replaceAll(" "))
        .find();
  }

  /** Returns whether the name follows an "as", in a subquery too. */
  public boolean hasAlias(String name) {
    return Pattern.compile("(?i)\\bas\\s+" + Pattern.quote(name) + "\\b").matcher(code).find();
  }

  /** Returns whether a joined table has this name or alias. */
  public boolean joinsAs(String name) {
    return Pattern.compile(
            "(?i)\\bjoin\\s+(?:\\S+\\s+(?:as\\s+)?)?" + Pattern.quote(name) + "\\s+(?:on|using)\\b")
        .matcher(topLevel)
        .find();
  }

  /** Returns the items of the select list that have a name. */
  public List<Selected> selected() {
    List<Selected> items = new ArrayList<>();
    Matcher list = SELECT_LIST.matcher(topLevel);
    if (!list.find()) {
      return items;
    }
    for (Matcher item = ITEM.matcher(topLevel).region(list.start(1), list.end(1)); item.find(); ) {
      Matcher column = COLUMN.matcher(topLevel).region(item.start(), item.end());
      Matcher aliased = ALIASED.matcher(topLevel).region(item.start(), item.end());
      if (column.matches()) {
        items.add(new Selected(written(column, 0), unquoted(written(column, 1)), false));
      } else if (aliased.matches()) {
        boolean sortable = KNOWN_TO_SPRING.matcher(item.group()).matches();
        items.add(new Selected(written(aliased, 1), unquoted(written(aliased, 3)), sortable));
      }
    }
    return items;
  }

  private String written(MatchResult match, int group) {
    return withoutComments.substring(match.start(group), match.end(group));
  }

  public static String unquoted(String name) {
    return name.replaceAll("[\"'`\\[\\]]", "");
  }
}
