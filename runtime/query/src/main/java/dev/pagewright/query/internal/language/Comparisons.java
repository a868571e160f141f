package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.expression.Expression.Or;
import dev.pagewright.query.internal.expression.Expression.Selected;
import dev.pagewright.query.internal.expression.Subquery;
import dev.pagewright.query.internal.function.LikePattern;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Checks comparisons, {@code in} and {@code like}. */
final class Comparisons {
  private final TypeChecker checker;
  private final CallLanguage language;

  Comparisons(TypeChecker checker) {
    this.checker = checker;
    this.language = checker.language;
  }

  Expression comparison(Node node) {
    Comparison.Operator operator = Comparison.Operator.of(node.text());
    Node left = node.part(0);
    Node right = node.part(1);
    // A field's name in double quotes stays on the left, where it is refused.
    boolean isName = left.kind() == Node.Kind.DOUBLE_QUOTES && checker.knows(left);
    return (left.isValue() || left.kind() == Node.Kind.NULL) && !right.isValue() && !isName
        ? against(operator.mirrored(), checker.check(right), left)
        : against(operator, checker.check(left), right);
  }

  /** Compares a checked value with one that may take its type. */
  Expression against(Comparison.Operator operator, Expression value, Node other) {
    if (other.kind() == Node.Kind.NULL) {
      return language.fold(nullTest(operator, value));
    }
    if (value.type() == FieldType.NULL) {
      return new Literal(null, FieldType.BOOLEAN);
    }
    requireComparable(operator, value);
    if (!other.isValue() && !isBareText(operator, value, other)) {
      return between(operator, value, checker.check(other), other);
    }
    Comparison comparison;
    try {
      comparison = checker.literals.compare(operator, value, other.text());
    } catch (InvalidArgumentException refusal) {
      throw other.fault(refusal.reason());
    }
    seek(operator, checker.scope.origin(value), other.text());
    return language.fold(comparison);
  }

  /** Has the rows searched for a text that has quotes, or needs none. */
  void seek(Comparison.Operator operator, Expression value, String text) {
    Column field = SoughtText.soleTextField(value);
    boolean isField = value instanceof FieldValue;
    if (field != null && !operator.needsOrder() && !(isField && field.isEnum())) {
      language.seek(
          new SoughtText(
              new Comparison(operator, value, new Literal(text, FieldType.TEXT)),
              text,
              isField ? OtherMeaning.ofValue(field, operator, text) : null,
              false));
    }
  }

  static boolean isFreeText(Column column) {
    return column.type() == FieldType.TEXT && !column.isEnum();
  }

  static Expression nullTest(Comparison.Operator operator, Expression value) {
    if (operator.needsOrder()) {
      throw InvalidArgumentException.expected("= or != before null");
    }
    return operator == Comparison.Operator.EQUAL ? new IsNull(value) : new Not(new IsNull(value));
  }

  static void requireComparable(Comparison.Operator operator, Expression value) {
    String name = value instanceof FieldValue field ? field.column().path() : value.type().noun();
    if (!value.type().isSingleValued()) {
      throw new InvalidArgumentException(name + " has parts, and can only be tested with is null.");
    }
    if (operator.needsOrder() && !value.type().isOrdered()) {
      throw InvalidArgumentException.expected(
          "= or != after " + name + ", whose values have no order");
    }
  }

  private boolean isBareText(Comparison.Operator operator, Expression value, Node word) {
    if (word.kind() != Node.Kind.WORD
        || operator.needsOrder()
        || !(value instanceof FieldValue field)) {
      return false;
    }
    Column column = field.column();
    return column.isEnum()
        ? !checker.knows(word) || language.columns.constantsOf(column).has(word.text())
        : // A word that starts with a field and a dot is a path, be it a wrong one.
        isFreeText(column)
            && checker.scope.find(word.text()) == null
            && checker.scope.find(word.text().split("\\.(?=\\p{L})", 2)[0]) == null;
  }

  private Expression between(
      Comparison.Operator operator, Expression left, Expression right, Node place) {
    FieldType one = left.type();
    FieldType other = right.type();
    if (other == FieldType.NULL || (right instanceof Literal literal && literal.value() == null)) {
      return new Literal(null, FieldType.BOOLEAN);
    }
    if (one.isNumber() && other.isNumber()) {
      return ordered(operator, left, right);
    }
    FieldType common = Choices.commonType(one, other);
    if (common == null) {
      boolean meetsInterval = one.isNumber() && other == FieldType.DURATION;
      throw place.fault(
          "%s, but %s. %s"
              .formatted(
                  TypeChecker.describe(left, "one side"),
                  TypeChecker.describe(right, "the other side"),
                  meetsInterval
                      ? "A date less a date is a number of days, so compare it with one, as in > 30."
                      : "Use cast or date() on one of them."));
    }
    return ordered(operator, language.cast(left, common), language.cast(right, common));
  }

  private Expression ordered(Comparison.Operator operator, Expression left, Expression right) {
    return language.fold(
        left instanceof Literal
            ? new Comparison(operator.mirrored(), right, left)
            : new Comparison(operator, left, right));
  }

  Expression choices(Node node) {
    Expression value = checker.check(node.part(0));
    if (node.parts().size() == 2 && node.part(1).kind() == Node.Kind.SUBQUERY) {
      return among(value, node.part(1));
    }
    List<Expression> tests = new ArrayList<>();
    List<Literal> choices = new ArrayList<>();
    Set<FieldType> sides = EnumSet.noneOf(FieldType.class);
    boolean hasNull = false;
    for (Node choice : node.parts().subList(1, node.parts().size())) {
      if (choice.kind() == Node.Kind.NULL) {
        hasNull = true;
        continue;
      }
      Expression test = against(Comparison.Operator.EQUAL, value, choice);
      tests.add(test);
      if (test instanceof Comparison comparison && comparison.right() instanceof Literal literal) {
        choices.add(literal);
        sides.add(comparison.left().type());
      }
    }
    // Each choice may have had the value cut to a unit of its own.
    Expression among =
        choices.size() == tests.size() && sides.size() == 1 && !(value instanceof Literal)
            ? new In(((Comparison) tests.get(0)).left(), List.copyOf(choices))
            : language.fold(new Or(List.copyOf(tests)));
    if (!hasNull) {
      return among;
    }
    language.warn(
        "As in SQL, null equals nothing in a list: in finds no null by it, and not in then keeps no row. For nulls, write is null or is not null.");
    return language.fold(new Or(List.of(among, new Literal(null, FieldType.BOOLEAN))));
  }

  private Expression among(Expression value, Node place) {
    requireComparable(Comparison.Operator.EQUAL, value);
    Subquery values = checker.subquery(place, false);
    if (value.type() != values.type() && !(value.type().isNumber() && values.type().isNumber())) {
      throw place.fault(
          "%s, but the subquery gives %s. Use cast on one of them."
              .formatted(TypeChecker.describe(value, "the value"), values.type().noun()));
    }
    return new Selected(value, values);
  }

  Expression pattern(Node node) {
    Expression value = checker.check(node.part(0));
    if (value.type() != FieldType.TEXT
        && value.type() != FieldType.UUID
        && value.type() != FieldType.NULL) {
      throw node.fault(
          "%s takes text, but %s. Write cast(... as text), or compare a date with a month, as in = 2031-01."
              .formatted(node.text(), TypeChecker.describe(value, "this")));
    }
    String text = fixedText(node.part(1));
    if (text.length() > LikePattern.MAX_CHARS) {
      throw node.fault("expected a pattern of at most " + LikePattern.MAX_CHARS + " characters.");
    }
    String pattern =
        node.text().equals("contains")
            ? "%" + LikePattern.escape(text) + "%"
            : withBackslashes(text, node.parts().size() > 2 ? fixedText(node.part(2)) : "\\", node);
    Like like = new Like(value, pattern, !node.text().equals("like"));
    seek(node, like, text);
    String list = ListRules.listOfValues(value);
    if (node.text().equals("contains") && list != null) {
      throw node.fault(
          "contains can mean two things on the list %s. For a whole element, write %1$s = %s; for a part of one, %1$s ilike %s."
              .formatted(list, Spellings.quoted(text), Spellings.quoted(pattern)));
    }
    return language.fold(like);
  }

  /** After {@code not}, a misread pattern keeps every row, so no zero would explain it. */
  private void seek(Node node, Like like, String text) {
    Node typed = node.part(1);
    boolean isBare = typed.kind() == Node.Kind.WORD;
    if ((!isBare && !typed.isValue()) || like.value() instanceof Literal) {
      return;
    }
    OtherMeaning meaning =
        isBare && checker.knows(typed)
            ? OtherMeaning.always("the field of that name. A pattern can't come from a field.")
            : OtherMeaning.ofPattern(text, node.text().equals("contains"), isBare);
    Like ofRows = new Like(checker.scope.origin(like.value()), like.pattern(), like.ignoresCase());
    if (SoughtText.soleTextField(ofRows.value()) != null) {
      meaning = meaning != null ? meaning : OtherMeaning.ofOtherCase(like, text);
      if (meaning != null) {
        language.seek(new SoughtText(ofRows, text, meaning, true));
      }
    } else if (meaning != null) {
      throw typed.fault(
          "this looks like %s If you do mean this text, write cast(%s as text)."
              .formatted(meaning.advice(), Spellings.quoted(text)));
    }
  }

  private String fixedText(Node node) {
    if (node.isValue() || node.kind() == Node.Kind.WORD) {
      return node.text();
    }
    if (checker.check(node) instanceof Literal literal && literal.value() instanceof String text) {
      return text;
    }
    throw node.fault("expected a text in quotes: a pattern can't come from a field.");
  }

  private static String withBackslashes(String text, String escape, Node place) {
    StringBuilder pattern = new StringBuilder();
    boolean escaped = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      String character = String.valueOf(c);
      if (escaped || !character.equals(escape)) {
        pattern.append(escaped || c == '\\' ? LikePattern.escape(character) : character);
      }
      escaped = !escaped && character.equals(escape);
    }
    if (escaped || escape.length() > 1) {
      throw place.fault(
          "expected one escape character, with a character after it. Write it twice for itself.");
    }
    return pattern.toString();
  }
}
