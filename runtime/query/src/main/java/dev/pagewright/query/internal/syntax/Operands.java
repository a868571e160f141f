package dev.pagewright.query.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses what stands between operators: values, names, calls, and SQL's special forms. */
final class Operands {
  private static final Pattern INTERVAL = Pattern.compile("([+-]?\\d++)\\s*+(\\p{Alpha}*+)");

  private final Lexer tokens;
  private final Supplier<Node> expression;
  private final Supplier<Node> operation;
  private final Clauses clauses;

  /** Takes in {@code operation} what parses a value that stops before {@code in}. */
  Operands(Lexer tokens, Supplier<Node> expression, Supplier<Node> operation) {
    this.operation = operation;
    this.clauses = new Clauses(tokens, expression);
    this.tokens = tokens;
    this.expression = expression;
  }

  Node next() {
    return withSuffixes(operand());
  }

  Node withSuffixes(Node operand) {
    Node node = operand;
    while (tokens.peek().is(":") || tokens.peek().is("::")) {
      Token sign = tokens.take();
      node =
          sign.is(":") ? Node.cut(node, word("a unit, such as month")) : cast(node, sign.start());
    }
    return node;
  }

  private Node operand() {
    if (tokens.skip("(")) {
      Node subquery = subquery();
      return closed(subquery != null ? subquery : expression.get());
    }
    return switch (tokens.peek().kind()) {
      case WORD -> afterWord(tokens.take());
      case SIGN, FAULT, END -> throw tokens.unexpected("a field or a value");
      default -> leaf(tokens.take());
    };
  }

  /** Returns the subquery that follows an opening parenthesis, if one does. */
  @Nullable Node subquery() {
    int start = tokens.peek().start();
    return tokens.skipSelect() ? Select.read(tokens, expression, start) : null;
  }

  private static Node leaf(Token token) {
    return new Node(Node.Kind.valueOf(token.kind().name()), token.text(), token.start());
  }

  /** Few words are reserved, since fields have names such as date, end and interval. */
  private Node afterWord(Token token) {
    String word = token.text().toLowerCase(Locale.ROOT);
    int start = token.start();
    Token next = tokens.peek();
    if (word.equals("case")) {
      return choice(start);
    } else if (word.equals("select") && next.kind() == Token.Kind.WORD) {
      throw leaf(token)
          .fault(
              "there is no select statement. Give expressions alone; a subquery has parentheses of its own, as in amount > (select avg(amount) from tool).");
    } else if (word.equals("current_date") && tokens.skip("(")) {
      return closed(leaf(token));
    } else if (tokens.skip("(")) {
      return withClauses(call(word, start), start);
    } else if (word.equals("interval") && (next.isText() || next.kind() == Token.Kind.NUMBER)) {
      return interval(start);
    } else if (next.isText() && word.equals("date")) {
      return new Node(Node.Kind.CAST, word, start, leaf(tokens.take()));
    } else if (next.isText() && word.startsWith("timestamp") && !next.text().contains(":")) {
      // This is midnight, while a date would stand for its whole day.
      return new Node(Node.Kind.CAST, word, start, leaf(tokens.take()));
    } else if (next.isText() && (word.equals("time") || word.startsWith("timestamp"))) {
      return new Node(Node.Kind.MOMENT, tokens.take().text(), start);
    }
    return switch (word) {
      case "null" -> new Node(Node.Kind.NULL, word, start);
      case "true", "false" -> new Node(Node.Kind.BOOLEAN, token.text(), start);
      default -> leaf(token);
    };
  }

  private Node choice(int start) {
    Node subject = tokens.peek().is("when") ? null : expression.get();
    List<Node> parts = new ArrayList<>();
    tokens.expect("when");
    do {
      int place = tokens.peek().start();
      Node test = expression.get();
      parts.add(subject == null ? test : new Node(Node.Kind.COMPARISON, "=", place, subject, test));
      tokens.expect("then");
      parts.add(expression.get());
    } while (tokens.skip("when"));
    parts.add(tokens.skip("else") ? expression.get() : new Node(Node.Kind.NULL, "null", start));
    tokens.expect("end");
    return new Node(Node.Kind.CASE, "", start, parts);
  }

  private Node interval(int start) {
    Matcher parts = INTERVAL.matcher(tokens.peek().text().strip());
    if (!parts.matches()) {
      throw tokens.unexpected("a whole number of one unit, as in interval '30 days'");
    }
    tokens.take();
    String unit = parts.group(2).isEmpty() ? word("a unit, such as day") : parts.group(2);
    return new Node(
        Node.Kind.INTERVAL, unit, start, new Node(Node.Kind.NUMBER, parts.group(1), start));
  }

  private Node call(String name, int start) {
    if (name.equals("cast")) {
      Node value = expression.get();
      tokens.expect("as");
      return closed(cast(value, start));
    }
    if (name.equals("extract")) {
      String part =
          tokens.peek().isText()
              ? tokens.take().text().toLowerCase(Locale.ROOT)
              : word("a unit, such as year");
      tokens.expect("from");
      return closed(new Node(Node.Kind.CALL, part, start, expression.get()));
    }
    if (name.equals("position")) {
      Node part = operation.get();
      if (!tokens.skip(",")) {
        tokens.expect("in");
      }
      return closed(new Node(Node.Kind.CALL, name, start, part, expression.get()));
    }
    if (Clauses.STRING_AGG.contains(name)) {
      return clauses.stringAgg(start);
    }
    boolean distinct = name.equals("count") && tokens.skip("distinct");
    if (tokens.peek().is("distinct")) {
      throw tokens.unexpected("a value: only count and string_agg take distinct");
    }
    List<Node> arguments = new ArrayList<>();
    if (tokens.skip("*")) {
      arguments.add(new Node(Node.Kind.STAR, "*", start));
    } else if (!tokens.peek().is(")")) {
      do {
        arguments.add(expression.get());
      } while (tokens.skip(",")
          || (name.equals("substring") && tokens.skip(arguments.size() == 1 ? "from" : "for")));
    }
    tokens.expect(")");
    if (name.equals("percentile_cont") && arguments.size() == 1) {
      return orderedPercentile(arguments.get(0), start);
    }
    return new Node(Node.Kind.CALL, distinct ? "count_distinct" : name, start, arguments);
  }

  private Node orderedPercentile(Node fraction, int start) {
    Stream.of("within", "group", "(", "order", "by").forEach(tokens::expect);
    Node value = expression.get();
    Node one = new Node(Node.Kind.NUMBER, "1", start);
    boolean descending = !tokens.skip("asc") && tokens.skip("desc");
    Node fromBelow =
        descending ? new Node(Node.Kind.OPERATOR, "-", start, one, fraction) : fraction;
    return closed(new Node(Node.Kind.CALL, "percentile", start, value, fromBelow));
  }

  private Node withClauses(Node call, int start) {
    Node node = call;
    if (tokens.skip("filter")) {
      tokens.expect("(");
      tokens.expect("where");
      node = closed(new Node(Node.Kind.FILTER, "", start, node, expression.get()));
    }
    return tokens.skip("over") ? clauses.over(node, start) : node;
  }

  private Node cast(Node value, int start) {
    String type = word("a type, such as date");
    tokens.skip("precision");
    Node cast = new Node(Node.Kind.CAST, type, start, value);
    if ((type.equals("decimal") || type.equals("numeric")) && tokens.skip("(")) {
      // The number of digits limits nothing here.
      if (tokens.peek().kind() != Token.Kind.NUMBER) {
        throw tokens.unexpected("a number of digits, as in decimal(12, 2)");
      }
      tokens.take();
      Node decimals = tokens.skip(",") ? expression.get() : new Node(Node.Kind.NUMBER, "0", start);
      return closed(new Node(Node.Kind.CALL, "round", start, cast, decimals));
    }
    return cast;
  }

  private String word(String expected) {
    if (tokens.peek().kind() != Token.Kind.WORD) {
      throw tokens.unexpected(expected);
    }
    return tokens.take().text().toLowerCase(Locale.ROOT);
  }

  private Node closed(Node node) {
    tokens.expect(")");
    return node;
  }
}
