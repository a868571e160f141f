package dev.pagewright.query.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Parses the calls that have clauses of their own, such as {@code order by}. */
final class Clauses {
  static final List<String> STRING_AGG = List.of("string_agg", "group_concat", "listagg");

  private final Lexer tokens;
  private final Supplier<Node> expression;

  Clauses(Lexer tokens, Supplier<Node> expression) {
    this.tokens = tokens;
    this.expression = expression;
  }

  /**
   * Parses what follows the parenthesis, in any of SQL's spellings. The parts are the value, the
   * separator, and a clause with the order, whose text says whether it is {@code distinct}.
   */
  Node stringAgg(int start) {
    String quantifier = tokens.skip("distinct") ? "distinct" : "all";
    Node value = expression.get();
    Node separator = tokens.skip(",") ? expression.get() : null;
    List<Node> order = orderBy();
    if (separator == null) {
      separator =
          tokens.skip("separator")
              ? expression.get()
              : new Node(Node.Kind.SINGLE_QUOTES, ",", start);
    }
    tokens.expect(")");
    if (order.isEmpty() && tokens.skip("within")) {
      tokens.expect("group");
      tokens.expect("(");
      order = orderBy();
      tokens.expect(")");
    }
    return new Node(
        Node.Kind.CALL,
        "string_agg",
        start,
        value,
        separator,
        new Node(Node.Kind.CLAUSE, quantifier, start, order));
  }

  /**
   * Returns a clause {@code asc} or {@code desc} around each term; none without {@code order by}.
   */
  private List<Node> orderBy() {
    return listAfter("order", this::term);
  }

  private Node term() {
    int start = tokens.peek().start();
    Node value = expression.get();
    String direction = !tokens.skip("asc") && tokens.skip("desc") ? "desc" : "asc";
    if (tokens.skip("nulls") && !tokens.skip("last")) {
      throw tokens.unexpected(
          "last: nulls always come last. To have them first, start with x is null desc");
    }
    return new Node(Node.Kind.CLAUSE, direction, start, value);
  }

  private List<Node> listAfter(String keyword, Supplier<Node> item) {
    List<Node> items = new ArrayList<>();
    if (tokens.skip(keyword)) {
      tokens.expect("by");
      do {
        items.add(item.get());
      } while (tokens.skip(","));
    }
    return items;
  }
}
