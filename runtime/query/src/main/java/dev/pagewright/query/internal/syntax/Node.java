package dev.pagewright.query.internal.syntax;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.text.InvalidArgumentException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A parsed expression. Its limits make it safe to walk by recursion. */
public final class Node {
  static final int MAX_DEPTH = 64;
  private static final int MAX_SIZE = 20_000;

  /** What a node is, and so what its text and its parts are. */
  public enum Kind {
    WORD,
    BACKTICKS,
    SINGLE_QUOTES,
    DOUBLE_QUOTES,
    NUMBER,
    /** A date, month, quarter or time without quotes. */
    MOMENT,
    BOOLEAN,
    NULL,
    STAR,
    /** The unit as its text, and the count as its part. */
    INTERVAL,
    /** The sign as its text. */
    COMPARISON,
    /** The value, and then the choices. */
    IN,
    /** The keyword as its text; the value, the pattern, and perhaps the escape character. */
    LIKE,
    IS_NULL,
    AND,
    OR,
    NOT,
    /** Arithmetic or {@code ||}, with the sign as its text. */
    OPERATOR,
    /** Conditions and results in turn, and then the result for all else. */
    CASE,
    /** The function's name in lower case as its text. */
    CALL,
    /** The type's name in lower case as its text. */
    CAST,
    /** {@code value:unit}, with the unit as its text. */
    CUT,
    /** A call, and its condition. */
    FILTER,
    /** A call, and the clauses of its partition, its order and its frame. */
    OVER,
    /** A part of a call that is no value, such as its order. {@link Clauses} makes them. */
    CLAUSE,
    /** A {@link Select}, whose names are those of another tool. */
    SUBQUERY
  }

  private final Kind kind;
  private final String text;
  private final int start;
  private final List<Node> parts;
  private final int depth;
  private final int size;
  private @Nullable Select select;

  Node(Kind kind, String text, int start, Node... parts) {
    this(kind, text, start, List.of(parts));
  }

  Node(Kind kind, String text, int start, List<Node> parts) {
    this.kind = kind;
    this.text = text;
    this.start = start;
    this.parts = List.copyOf(parts);
    this.depth = 1 + parts.stream().mapToInt(part -> part.depth).max().orElse(0);
    long all = 1 + parts.stream().mapToLong(part -> part.size).sum();
    if (depth > MAX_DEPTH) {
      throw tooDeep();
    }
    if (all > MAX_SIZE) {
      throw InvalidArgumentException.expected("an expression of at most " + MAX_SIZE + " parts");
    }
    this.size = (int) all;
  }

  Node(Select select, int start) {
    this(Kind.SUBQUERY, select.text(), start);
    this.select = select;
  }

  public static Node text(String text) {
    return new Node(Kind.SINGLE_QUOTES, text, 0);
  }

  /** Returns the node of a name that needs no parsing. */
  public static Node name(String name) {
    return new Node(Kind.BACKTICKS, name, 0);
  }

  /** Returns the node of a call that an argument's name stands for. */
  public static Node call(String function, Node argument) {
    return new Node(Kind.CALL, function, 0, argument);
  }

  /** Returns the node of {@code value:unit}. */
  public static Node cut(Node value, String unit) {
    return new Node(Kind.CUT, unit, value.start, value);
  }

  static InvalidArgumentException tooDeep() {
    return InvalidArgumentException.expected("an expression at most " + MAX_DEPTH + " levels deep");
  }

  public Kind kind() {
    return kind;
  }

  public String text() {
    return text;
  }

  public List<Node> parts() {
    return parts;
  }

  public Node part(int index) {
    return parts.get(index);
  }

  public boolean isName() {
    return kind == Kind.WORD || kind == Kind.BACKTICKS;
  }

  public boolean isQuoted() {
    return kind == Kind.SINGLE_QUOTES || kind == Kind.DOUBLE_QUOTES;
  }

  /** Returns whether it spells a value, which takes the type of what it meets. */
  public boolean isValue() {
    return isQuoted() || kind == Kind.NUMBER || kind == Kind.MOMENT || kind == Kind.BOOLEAN;
  }

  /** Returns whether it, or anything inside it, passes a test. */
  public boolean contains(Predicate<Node> test) {
    return test.test(this) || parts.stream().anyMatch(part -> part.contains(test));
  }

  public Select select() {
    return requireNonNull(select);
  }

  /** Returns it with each outermost piece replaced for which the function gives no null. */
  public Node replace(Function<Node, @Nullable Node> replacement) {
    Node other = replacement.apply(this);
    return other != null
        ? other
        : parts.isEmpty()
            ? this
            : new Node(
                kind, text, start, parts.stream().map(part -> part.replace(replacement)).toList());
  }

  /** Returns a refusal that points here. */
  public InvalidArgumentException fault(String reason) {
    return new InvalidArgumentException("at character " + (start + 1) + ", " + reason);
  }
}
