package dev.pagewright.query.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Parses the calls that have clauses of their own, such as {@code order by}. */
final class Clauses {
  static final List<String> STRING_AGG = List.of("string_agg", "group_concat", "listagg");

  private static final int UNBOUNDED = Integer.MAX_VALUE;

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

  /** Parses what follows {@code over}. */
  Node over(Node call, int start) {
    tokens.expect("(");
    Node partition =
        new Node(Node.Kind.CLAUSE, "partition", start, listAfter("partition", expression));
    Node order = new Node(Node.Kind.CLAUSE, "order", start, orderBy());
    Node frame = frame();
    if (!tokens.skip(")")) {
      throw tokens.unexpected("partition by, order by and rows between, in this order, and then )");
    }
    return new Node(Node.Kind.OVER, "", start, call, partition, order, frame);
  }

  /**
   * Returns {@code rows} or {@code range}, with its ends as places from the current group, if any.
   */
  private Node frame() {
    int start = tokens.peek().start();
    boolean isRange = tokens.skip("range");
    if (!isRange && !tokens.skip("rows")) {
      return new Node(Node.Kind.CLAUSE, "", start);
    }
    boolean hasTwoEnds = tokens.skip("between");
    int first = end(isRange);
    int last = 0;
    if (hasTwoEnds) {
      tokens.expect("and");
      last = end(isRange);
    }
    Node frame =
        new Node(
            Node.Kind.CLAUSE,
            isRange ? "range" : "rows",
            start,
            new Node(Node.Kind.NUMBER, String.valueOf(first), start),
            new Node(Node.Kind.NUMBER, String.valueOf(last), start));
    if (first > last || first == UNBOUNDED || last == -UNBOUNDED) {
      throw frame.fault(
          "expected the earlier end first, as in rows between 2 preceding and current row.");
    }
    return frame;
  }

  private int end(boolean isRange) {
    if (tokens.skip("current")) {
      tokens.expect("row");
      return 0;
    }
    int distance = UNBOUNDED;
    if (!tokens.skip("unbounded")) {
      if (isRange) {
        throw tokens.unexpected(
            "unbounded or current row. For a number of periods, write rows between 6 preceding and current row, with fill_gaps");
      } else if (tokens.peek().kind() != Token.Kind.NUMBER
          || !tokens.peek().text().matches("\\d{1,9}")) {
        throw tokens.unexpected("unbounded, current row, or a whole number of at most 9 digits");
      }
      distance = Integer.parseInt(tokens.take().text());
    }
    if (tokens.skip("preceding")) {
      return -distance;
    } else if (tokens.skip("following")) {
      return distance;
    }
    throw tokens.unexpected("preceding or following");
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
