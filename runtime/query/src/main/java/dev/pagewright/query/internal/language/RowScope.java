package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.syntax.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of one row. */
class RowScope implements Scope {
  private final CallLanguage language;
  private final Fields columns;
  private final String noFigures;

  /** Takes the sentence that says where figures belong instead, with {@code %s} for one. */
  RowScope(CallLanguage language, String noFigures) {
    this.language = language;
    this.columns = language.columns;
    this.noFigures = noFigures;
  }

  @Override
  public @Nullable Expression find(String name) {
    Column column = columns.find(name);
    return column == null ? null : new FieldValue(column);
  }

  @Override
  public List<String> names() {
    return columns.names();
  }

  @Override
  public Expression aggregate(Node call) {
    if (OwnLists.isOver(call, language)) {
      return OwnLists.check(call, new TypeChecker(language, this));
    }
    Node function = call;
    while (function.kind() != Node.Kind.CALL && !function.parts().isEmpty()) {
      function = function.part(0);
    }
    boolean isSimple = function.parts().size() == 1 && function.part(0).parts().isEmpty();
    String name = TypeChecker.brief(function.text());
    throw call.fault(
        adviceFor(
            name + "(" + (isSimple ? TypeChecker.brief(function.part(0).text()) : "...") + ")"));
  }

  @Override
  public String adviceFor(String figure) {
    return noFigures.replace("%s", figure);
  }
}
