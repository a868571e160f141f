package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.syntax.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of one row. */
class RowScope implements Scope {
  private final Columns columns;
  private final String noFigures;

  /** Takes the sentence that says where figures belong instead, with {@code %s} for one. */
  RowScope(Columns columns, String noFigures) {
    this.columns = columns;
    this.noFigures = noFigures;
  }

  @Override
  public @Nullable Expression find(String name) {
    Column column = columns.find(name);
    return column == null ? null : new FieldValue(column);
  }

  @Override
  public List<String> names() {
    return columns.reachable(Column::isSingleValued);
  }

  @Override
  public Expression aggregate(Node call) {
    Node function = call;
    while (function.kind() != Node.Kind.CALL && !function.parts().isEmpty()) {
      function = function.part(0);
    }
    boolean isSimple = function.parts().size() == 1 && function.part(0).parts().isEmpty();
    String name = TypeChecker.brief(function.text());
    // Without a key, having would test the figure of all rows together.
    boolean isOfAList = function.contains(this::isInAList);
    throw call.fault(
        adviceFor(
                name + "(" + (isSimple ? TypeChecker.brief(function.part(0).text()) : "...") + ")")
            + (isOfAList ? " For a figure of each row's own list, group by the row's key." : ""));
  }

  private boolean isInAList(Node node) {
    Column column = node.isName() ? columns.find(node.text()) : null;
    return column != null && !column.lists().isEmpty();
  }

  @Override
  public String adviceFor(String figure) {
    return noFigures.replace("%s", figure);
  }
}
