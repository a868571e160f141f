package dev.pagewright.query.internal.expression;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Or;
import dev.pagewright.query.internal.expression.Expression.Selected;
import dev.pagewright.runtime.spi.FieldType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of a plan of its own, which runs before the plan that names it. */
public final class Subquery {
  private final String text;
  private final FieldType type;
  private @Nullable List<@Nullable Object> values;

  public Subquery(String text, FieldType type) {
    this.text = text;
    this.type = type;
  }

  /** Returns it as it was typed. */
  public String text() {
    return text;
  }

  public FieldType type() {
    return type;
  }

  public void found(List<@Nullable Object> values) {
    this.values = values;
  }

  /** Returns an expression with the values of each subquery in its place. */
  public static Expression resolved(Expression expression) {
    return expression.replace(
        part -> part instanceof Selected selected ? selected.subquery().valuesFor(selected) : null);
  }

  private Expression valuesFor(Selected use) {
    List<@Nullable Object> found = requireNonNull(values);
    if (use.parts().isEmpty()) {
      return new Literal(found.isEmpty() ? null : found.get(0), type);
    }
    List<Literal> choices =
        found.stream().filter(Objects::nonNull).map(value -> new Literal(value, type)).toList();
    Expression unknown = new Literal(null, FieldType.BOOLEAN);
    if (choices.isEmpty()) {
      return found.isEmpty() ? new Literal(false, FieldType.BOOLEAN) : unknown;
    }
    Expression among = new In(resolved(use.parts().get(0)), choices);
    return choices.size() == found.size() ? among : new Or(List.of(among, unknown));
  }
}
