package dev.pagewright.query.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses operators by their precedence, which is SQL's. It reads the whole text, or refuses it. */
public final class Parser {
  private static final List<String> COMPARISONS =
      List.of("=", "==", "!=", "<>", "<", "<=", ">", ">=");
  private static final List<String> PATTERNS = List.of("like", "ilike", "contains");
  private static final List<List<String>> OPERATORS =
      List.of(List.of("||"), List.of("+", "-"), List.of("*", "/", "%"));

  private final Lexer tokens;
  private final Operands operands;
  private int depth;

  /** An expression, and the name that {@code as} gives it. */
  public record Item(Node expression, @Nullable String alias) {}

  private Parser(String text) {
    this.tokens = new Lexer(text);
    this.operands = new Operands(tokens, this::expression, () -> nested(() -> operation(0)));
  }

  public static Node parse(String text) {
    Parser parser = new Parser(text);
    Node expression = parser.expression();
    parser.end(
        "an operator or the end. Put text with spaces in 'quotes', and join conditions with and, or");
    return expression;
  }

  public static Item parseItem(String text) {
    Parser parser = new Parser(text);
    Node expression = parser.expression();
    String alias = parser.tokens.skip("as") ? parser.alias() : null;
    parser.end("an operator, \"as name\" or the end. Each item of the array is one expression");
    return new Item(expression, alias);
  }

  private String alias() {
    Token name = tokens.peek();
    boolean isName = name.kind() == Token.Kind.WORD || name.kind() == Token.Kind.BACKTICKS;
    if (!(isName || name.isText()) || name.text().isBlank()) {
      throw tokens.unexpected("a name");
    }
    return tokens.take().text();
  }

  private void end(String expected) {
    if (tokens.peek().kind() != Token.Kind.END) {
      throw tokens.unexpected(expected);
    }
  }

  private Node expression() {
    return nested(() -> joined(Node.Kind.OR, () -> joined(Node.Kind.AND, this::negation)));
  }

  private Node nested(Supplier<Node> inner) {
    if (++depth > Node.MAX_DEPTH) {
      throw Node.tooDeep();
    }
    Node node = inner.get();
    depth--;
    return node;
  }

  private Node joined(Node.Kind junction, Supplier<Node> part) {
    int start = tokens.peek().start();
    List<Node> parts = new ArrayList<>();
    do {
      parts.add(part.get());
    } while (tokens.skip(junction.name()));
    return parts.size() == 1 ? parts.get(0) : new Node(junction, "", start, parts);
  }

  private Node negation() {
    int start = tokens.peek().start();
    return tokens.skip("not") ? not(nested(this::negation), start) : predicate();
  }

  private static Node not(Node condition, int start) {
    return new Node(Node.Kind.NOT, "", start, condition);
  }

  private Node predicate() {
    Node value = operation(0);
    int start = tokens.peek().start();
    if (isNext(COMPARISONS)) {
      return new Node(Node.Kind.COMPARISON, tokens.take().text(), start, value, operation(0));
    }
    boolean isTest = tokens.skip("is");
    boolean negated = tokens.skip("not");
    Node predicate;
    if (isTest) {
      predicate = test(value, start);
    } else if (tokens.skip("in")) {
      predicate = choices(value, start);
    } else if (tokens.skip("between")) {
      predicate = range(value, start);
    } else if (isNext(PATTERNS)) {
      predicate = pattern(value, start);
    } else if (negated) {
      throw tokens.unexpected("in, between, like, ilike or contains. For null, write is not null");
    } else {
      return value;
    }
    return negated ? not(predicate, start) : predicate;
  }

  private Node test(Node value, int start) {
    if (tokens.skip("null")) {
      return new Node(Node.Kind.IS_NULL, "", start, value);
    }
    if (!isNext(List.of("true", "false"))) {
      throw tokens.unexpected("null, true or false. For any other value, write = or !=");
    }
    Node truth = tokens.take().is("true") ? value : not(value, start);
    return new Node(
        Node.Kind.CALL, "coalesce", start, truth, new Node(Node.Kind.BOOLEAN, "false", start));
  }

  private Node choices(Node value, int start) {
    List<Node> parts = new ArrayList<>(List.of(value));
    tokens.expect("(");
    do {
      Node subquery = parts.size() == 1 ? operands.subquery() : null;
      parts.add(subquery != null ? subquery : nested(() -> operation(0)));
    } while (tokens.skip(","));
    if (!tokens.skip(")")) {
      throw tokens.unexpected("a comma or ). Put text with spaces in 'quotes'");
    }
    return new Node(Node.Kind.IN, "", start, parts);
  }

  private Node range(Node value, int start) {
    Node from = new Node(Node.Kind.COMPARISON, ">=", start, value, operation(0));
    tokens.expect("and");
    Node to = new Node(Node.Kind.COMPARISON, "<=", start, value, operation(0));
    return new Node(Node.Kind.AND, "", start, from, to);
  }

  private Node pattern(Node value, int start) {
    String keyword = tokens.take().text().toLowerCase(Locale.ROOT);
    String unquoted = tokens.takeUnquoted();
    Node pattern = unquoted == null ? operation(0) : new Node(Node.Kind.WORD, unquoted, start);
    return tokens.skip("escape")
        ? new Node(Node.Kind.LIKE, keyword, start, value, pattern, operation(0))
        : new Node(Node.Kind.LIKE, keyword, start, value, pattern);
  }

  private Node operation(int level) {
    if (level == OPERATORS.size()) {
      return signed();
    }
    Node left = operation(level + 1);
    while (isNext(OPERATORS.get(level))) {
      Token sign = tokens.take();
      left = new Node(Node.Kind.OPERATOR, sign.text(), sign.start(), left, operation(level + 1));
    }
    return left;
  }

  private Node signed() {
    if (!isNext(OPERATORS.get(1))) {
      return operands.next();
    }
    Token sign = tokens.take();
    if (tokens.peek().kind() == Token.Kind.NUMBER) {
      return operands.withSuffixes(
          new Node(Node.Kind.NUMBER, sign.text() + tokens.take().text(), sign.start()));
    }
    Node zero = new Node(Node.Kind.NUMBER, "0", sign.start());
    return new Node(Node.Kind.OPERATOR, sign.text(), sign.start(), zero, nested(this::signed));
  }

  private boolean isNext(List<String> spellings) {
    return spellings.stream().anyMatch(tokens.peek()::is);
  }
}
