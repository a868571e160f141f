package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.syntax.Parser;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.spi.FieldType;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the items of {@code where}. One such as {@code customer=Salt and Pepper Ltd} is a field, a
 * sign and one value, as it was before there was SQL, unless it plainly is SQL.
 */
public final class WhereReader {
  private static final Pattern PLAIN =
      Pattern.compile("([^=!<>]++)(==|!=|<>|<=|>=|=|<|>)(.*)", Pattern.DOTALL);
  private static final Pattern JOINED =
      Pattern.compile("(?i)(?:\\s(?:and|or)\\s|[,;&|])\\s*+([\\w.]++)\\s*+[=!<>]");
  private static final Pattern STARTS_A_SUBQUERY =
      Pattern.compile("(?is)\\(\\s*+select\\s.*\\sfrom\\s");
  private static final Pattern ONE_WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.]*+");
  private static final Pattern SEPARATOR = Pattern.compile("(?i)[,;|\\[\\](){}]|\\sor\\s");

  /** No misspelled value parses as one of these, while 31-01-2031 is a subtraction. */
  private static final Set<Node.Kind> ONLY_IN_SQL =
      Set.of(
          Node.Kind.SUBQUERY,
          Node.Kind.CALL,
          Node.Kind.INTERVAL,
          Node.Kind.CASE,
          Node.Kind.AND,
          Node.Kind.OR);

  private final CallLanguage language;
  private final TypeChecker checker;

  /** Takes in {@code aggregateTool} the name of the tool that has {@code having}, if one is on. */
  public WhereReader(CallLanguage language, @Nullable String aggregateTool) {
    String advice =
        aggregateTool == null
            ? ""
            : " Put it in having of " + aggregateTool + ", as in having: [\"%s > 0\"].";
    this.language = language;
    this.checker =
        new TypeChecker(
            language,
            new RowScope(
                language, "where sees single rows, but %s is a figure of a group." + advice));
  }

  /** Returns the conditions of one item, all of which must hold. */
  public List<Expression> read(String item) {
    Matcher parts = PLAIN.matcher(item);
    String name = parts.matches() ? parts.group(1).strip() : item;
    Column column = language.columns.find(name);
    Expression condition;
    if (column != null && parts.matches()) {
      condition =
          plain(item, column, Comparison.Operator.of(parts.group(2)), parts.group(3).strip());
    } else if (ONE_WORD.matcher(name).matches()
        && !checker.knows(Node.name(name))
        && parseOrNull(item) == null) {
      throw checker.unknown(Node.name(name), "");
    } else {
      condition = checker.condition(column != null ? Node.name(name) : Parser.parse(item));
    }
    ListRules.requireNoBareNegation(OwnLists.unambiguous(condition), Set.of());
    return condition instanceof And ? condition.parts() : List.of(condition);
  }

  private Expression plain(String item, Column column, Comparison.Operator operator, String value) {
    FieldValue field = new FieldValue(column);
    if (value.startsWith("=") || value.startsWith("<") || value.startsWith(">")) {
      throw InvalidArgumentException.expected(
          "just one of = != < <= > >=. If the value starts with such a sign, put it in quotes");
    }
    if (value.equalsIgnoreCase("null")) {
      return Comparisons.nullTest(operator, field);
    }
    Comparisons.requireComparable(operator, field);
    String quoted = strictlyQuoted(value);
    if (Comparisons.isFreeText(column) && quoted == null) {
      return unquotedText(item, field, operator, value);
    }
    String text = quoted != null ? quoted : withoutQuotes(value);
    new Comparisons(checker).seek(operator, field, text);
    try {
      return checker.literals.compare(operator, field, text);
    } catch (InvalidArgumentException notOneValue) {
      return moreThanAValue(item, field, operator, value, notOneValue);
    }
  }

  /** Reads as SQL an item whose field is no free text, and picks the more telling of two faults. */
  private Expression moreThanAValue(
      String item,
      FieldValue field,
      Comparison.Operator operator,
      String value,
      InvalidArgumentException notOneValue) {
    try {
      return checker.condition(Parser.parse(item));
    } catch (InvalidArgumentException notSql) {
      List<String> values =
          SEPARATOR
              .splitAsStream(value)
              .map(each -> withoutQuotes(each.strip()))
              .filter(each -> !each.isEmpty())
              .toList();
      if (values.size() > 1
          && !operator.needsOrder()
          && values.stream().allMatch(each -> fits(field, each))) {
        throw new InvalidArgumentException(
            notOneValue.reason()
                + " For several values, write "
                + Spellings.choices(field.column(), operator, values)
                + ".");
      }
      if (ONE_WORD.matcher(value).matches()
          && !field.column().isEnum()
          && !checker.knows(Node.name(value))) {
        throw new InvalidArgumentException(
            notOneValue.reason() + Spelling.suggestion(value, checker.scope.names()));
      }
      Node sql = parseOrNull(item);
      boolean isSql =
          sql == null
              ? value.chars().anyMatch(c -> c == ' ' || c == '(')
              : sql.contains(part -> ONLY_IN_SQL.contains(part.kind())) || fieldsIn(sql) > 1;
      throw isSql ? notSql : notOneValue;
    }
  }

  private boolean fits(FieldValue field, String text) {
    try {
      checker.literals.compare(Comparison.Operator.EQUAL, field, text);
      return true;
    } catch (InvalidArgumentException misfit) {
      return false;
    }
  }

  /** Reads a text without quotes, or one such as {@code 'O'Neil'}. */
  private Expression unquotedText(
      String item, FieldValue field, Comparison.Operator operator, String value) {
    Node sql = null;
    String sqlFault = "";
    try {
      sql = Parser.parse(item);
    } catch (InvalidArgumentException fault) {
      sqlFault = fault.reason();
    }
    String text = withoutQuotes(value);
    boolean isJoined =
        JOINED
            .matcher(text)
            .results()
            .anyMatch(next -> language.columns.find(next.group(1)) != null);
    if (isJoined
        || STARTS_A_SUBQUERY.matcher(value).lookingAt()
        || (sql != null && isPlainlySql(sql))) {
      try {
        return checker.condition(Parser.parse(item));
      } catch (InvalidArgumentException fault) {
        throw new InvalidArgumentException(
            fault.reason() + " If all after the sign is one value, put it in quotes.");
      }
    }
    OtherMeaning meaning = OtherMeaning.ofSql(value, sqlFault);
    if (meaning == null) {
      meaning = OtherMeaning.ofValue(field.column(), operator, text);
    }
    int dot = text.lastIndexOf('.');
    if (sql != null && fieldsIn(sql) > 1) {
      String advice = "For that, write (" + TypeChecker.brief(item) + ").";
      language.warn(
          "where compares %s with the text %s, not with the field of that name. %s"
              .formatted(field.column().path(), Quoting.show(text), advice));
      meaning = OtherMeaning.always("the field of that name. " + advice);
    } else if (dot > 0
        && ONE_WORD.matcher(text).matches()
        && language.columns.find(text.substring(0, dot)) != null) {
      meaning =
          OtherMeaning.always(
              "a path, but %s has no field %s."
                  .formatted(text.substring(0, dot), TypeChecker.brief(text.substring(dot + 1))));
    }
    Comparison test = checker.literals.compare(operator, field, text);
    if (meaning != null || !operator.needsOrder()) {
      language.seek(new SoughtText(test, text, meaning, meaning != null));
    }
    return test;
  }

  /** Returns whether an item has a quoted value, a call on a field, or a further condition. */
  private boolean isPlainlySql(Node item) {
    return item.contains(
        node ->
            switch (node.kind()) {
              case SINGLE_QUOTES, DOUBLE_QUOTES, SUBQUERY -> true;
              case CALL, CAST, CASE -> fieldsIn(node) > 0;
              case AND, OR -> node.parts().stream().skip(1).anyMatch(this::isConditionOnAField);
              default -> false;
            });
  }

  private boolean isConditionOnAField(Node node) {
    return switch (node.kind()) {
      case COMPARISON, IN, LIKE, IS_NULL -> fieldsIn(node) > 0;
      case AND, OR, NOT -> node.parts().stream().anyMatch(this::isConditionOnAField);
      case WORD, BACKTICKS ->
          (checker.scope.find(node.text()) instanceof FieldValue field
                  && field.type() == FieldType.BOOLEAN)
              || language.columns.term(node.text()) != null;
      default -> false;
    };
  }

  private int fieldsIn(Node node) {
    int own =
        node.isName()
                && (language.columns.find(node.text()) != null
                    || language.columns.term(node.text()) != null)
            ? 1
            : 0;
    return own + node.parts().stream().mapToInt(this::fieldsIn).sum();
  }

  private static @Nullable Node parseOrNull(String item) {
    try {
      return Parser.parse(item);
    } catch (InvalidArgumentException notSql) {
      return null;
    }
  }

  /** Returns the text of a value in SQL's quotes, in which a quote is doubled; else null. */
  private static @Nullable String strictlyQuoted(String value) {
    String inside = withoutQuotes(value);
    if (inside.length() == value.length()) {
      return null;
    }
    String quote = value.substring(0, 1);
    return inside.replace(quote + quote, "").contains(quote)
        ? null
        : inside.replace(quote + quote, quote);
  }

  private static String withoutQuotes(String value) {
    char quote = value.length() < 2 ? ' ' : value.charAt(0);
    boolean isQuoted = (quote == '"' || quote == '\'') && value.charAt(value.length() - 1) == quote;
    return isQuoted ? value.substring(1, value.length() - 1) : value;
  }
}
