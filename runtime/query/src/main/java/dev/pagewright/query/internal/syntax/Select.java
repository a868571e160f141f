package dev.pagewright.query.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A subquery, as the texts of its clauses.
 *
 * @param text all of it
 */
public record Select(
    String text,
    boolean isDistinct,
    String item,
    String tool,
    @Nullable String where,
    List<String> groupBy,
    @Nullable String having,
    List<Term> orderBy,
    @Nullable Long limit) {
  private static final List<String> JOINS =
      List.of("join", "left", "right", "inner", "cross", "full", ",");

  /** One term of {@code order by}. */
  public record Term(String text, boolean descending) {}

  /** Reads up to the closing parenthesis. Takes in {@code start} where its first word was. */
  static Node read(Lexer tokens, Supplier<Node> expression, int start) {
    Supplier<String> next = () -> tokens.textOf(expression);
    boolean isDistinct = tokens.skip("distinct");
    if (tokens.peek().is("*")) {
      throw tokens.unexpected("one value: a subquery has no *");
    }
    String value = next.get();
    String item = tokens.skip("as") ? value + " as " + tokens.textOf(tokens::take) : value;
    if (!tokens.skip("from")) {
      throw tokens.unexpected("from and a tool's name. A subquery gives one value");
    }
    String tool = tokens.take().text();
    if (JOINS.stream().anyMatch(tokens.peek()::is)) {
      throw tokens.unexpected("one tool: there is no join");
    }
    String where = tokens.skip("where") ? next.get() : null;
    List<String> groupBy = listAfter("group", tokens, next);
    String having = tokens.skip("having") ? next.get() : null;
    List<Term> orderBy =
        listAfter(
            "order",
            tokens,
            () -> new Term(next.get(), !tokens.skip("asc") && tokens.skip("desc")));
    Long limit = tokens.skip("limit") ? count(tokens) : null;
    if (!tokens.peek().is(")")) {
      throw tokens.unexpected(
          "where, group by, having, order by, limit or ). A tool takes no alias, and there is no join or union");
    }
    return new Node(
        new Select(
            tokens.textFrom(start), isDistinct, item, tool, where, groupBy, having, orderBy, limit),
        start);
  }

  private static <T> List<T> listAfter(String keyword, Lexer tokens, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    if (tokens.skip(keyword)) {
      tokens.expect("by");
      do {
        items.add(item.get());
      } while (tokens.skip(","));
    }
    return items;
  }

  private static Long count(Lexer tokens) {
    if (tokens.peek().kind() != Token.Kind.NUMBER
        || !tokens.peek().text().matches("0*[1-9]\\d{0,8}")) {
      throw tokens.unexpected("a whole number from 1");
    }
    return Long.valueOf(tokens.take().text());
  }
}
