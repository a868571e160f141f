package dev.pagewright.engine.internal.source.cursor;

import static java.util.stream.Collectors.joining;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.Arithmetic;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.FunctionCall;
import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.expression.Expression.Selected;
import java.util.List;

/** The text of the conditions that a cursor is bound to. Stored cursors depend on this form. */
public final class ConditionText {
  private ConditionText() {}

  public static String of(List<Expression> conditions) {
    return list(conditions, "[", "]");
  }

  private static String of(Expression value) {
    if (value instanceof FieldValue field) {
      return '`' + field.column().path().replace("`", "``") + '`';
    } else if (value instanceof Literal literal) {
      Object cell = literal.value();
      return cell == null ? "null" : value.type() + " '" + cell.toString().replace("'", "''") + "'";
    }
    return list(value.parts(), nameOf(value) + "(", ")");
  }

  private static String list(List<Expression> values, String open, String close) {
    return values.stream().map(ConditionText::of).collect(joining(", ", open, close));
  }

  private static String nameOf(Expression operation) {
    if (operation instanceof Comparison comparison) {
      return comparison.operator().symbol();
    } else if (operation instanceof Arithmetic arithmetic) {
      return arithmetic.operator().symbol();
    } else if (operation instanceof FunctionCall call) {
      return call.function().name();
    } else if (operation instanceof DateCut cut) {
      return cut.unit() + " as " + cut.type();
    } else if (operation instanceof Like like) {
      return like.ignoresCase() ? "ilike" : "like";
    } else if (operation instanceof Any any) {
      return any.isOuter() ? "outer any" : "any";
    } else if (operation instanceof OverList list) {
      return list.figure().function().name() + " over a list";
    } else if (operation instanceof Selected selected) {
      return "`" + selected.subquery().text().replace("`", "``") + "`";
    } else if (operation instanceof IsNull) {
      return "is null";
    } else if (operation instanceof In) {
      return "in";
    } else if (operation instanceof Not) {
      return "not";
    } else if (operation instanceof Case) {
      return "case";
    }
    return operation instanceof And ? "and" : "or";
  }
}
