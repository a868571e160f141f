package dev.pagewright.query.internal.language;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.runtime.spi.FieldType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A text or a pattern that a call compares a value with, and that the rows are searched for.
 *
 * @param test the comparison or the {@code like}, of a value that has {@link #soleTextField one
 *     field}
 * @param meaning what else it may have been meant as
 * @param isInDoubt whether it is an error if no row has the text, and some row fits that meaning
 * @param prefix what the caller wrote before the field's path
 */
public record SoughtText(
    Expression test,
    String text,
    @Nullable OtherMeaning meaning,
    boolean isInDoubt,
    String prefix) {
  SoughtText(Expression test, String text, @Nullable OtherMeaning meaning, boolean isInDoubt) {
    this(test, text, meaning, isInDoubt, "");
  }

  /** Returns a text that is sought among related rows, in their own columns. */
  public SoughtText beyondHop() {
    Expression theirs = new FieldValue(requireNonNull(column().beyondHop()));
    return new SoughtText(
        test.replace(part -> part instanceof FieldValue ? theirs : null),
        text,
        meaning,
        isInDoubt,
        prefix + requireNonNull(column().hop()).name() + ".");
  }

  /** Returns whether a row that meets all these conditions must have the text. */
  public boolean isImpliedBy(Set<Expression> conditions) {
    return (!(test instanceof Comparison comparison)
            || comparison.operator() == Comparison.Operator.EQUAL)
        && conditions.contains(test);
  }

  public Expression value() {
    return test.parts().get(0);
  }

  public Column column() {
    return requireNonNull(soleTextField(value()));
  }

  /** Returns the field of text that a value is made from and from nothing else, or null. */
  static @Nullable Column soleTextField(Expression value) {
    Set<Column> fields = value.fields();
    if (value.type() != FieldType.TEXT
        || fields.size() != 1
        || value.contains(part -> !part.closedLists().isEmpty() || Aggregates.isOfGroups(part))) {
      return null;
    }
    Column field = fields.iterator().next();
    return field.type() == FieldType.TEXT ? field : null;
  }

  /** Returns the name of the value, for a message. */
  public String subject() {
    return (value() instanceof FieldValue ? "" : "a value made of ") + prefix + column().path();
  }
}
