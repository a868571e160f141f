package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Over;
import dev.pagewright.query.internal.expression.WindowSpec;
import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks calls with {@code over}. */
final class Windows {
  static final List<String> NAMES = List.of("rank", "dense_rank", "row_number", "lag", "lead");

  private final TypeChecker checker;
  private final Node call;
  private final List<Expression> terms = new ArrayList<>();
  private final List<Boolean> descending = new ArrayList<>();
  private final WindowSpec.Frame frame;

  private Windows(Node node, TypeChecker checker) {
    this.checker = checker;
    this.call = node.part(0);
    node.part(1).parts().forEach(term -> terms.add(checker.orderedBy(term)));
    for (Node term : node.part(2).parts()) {
      terms.add(checker.orderedBy(term.part(0)));
      descending.add(term.text().equals("desc"));
    }
    Node ends = node.part(3);
    this.frame =
        ends.parts().isEmpty()
            ? WindowSpec.Frame.SO_FAR
            : new WindowSpec.Frame(
                Integer.parseInt(ends.part(0).text()),
                Integer.parseInt(ends.part(1).text()),
                ends.text().equals("range"));
  }

  /** Takes in {@code checker} that of the groups. */
  static Over check(Node node, TypeChecker checker) {
    if (node.parts().stream()
        .anyMatch(part -> part.contains(inner -> inner.kind() == Node.Kind.OVER))) {
      throw node.fault(
          "one over (...) can't stand within another. Name the inner one with as, in an item of its own.");
    }
    Windows window = new Windows(node, checker);
    return switch (node.part(0).text()) {
      case "rank" -> window.place(WindowSpec.Kind.RANK);
      case "dense_rank" -> window.place(WindowSpec.Kind.DENSE_RANK);
      case "row_number" -> window.place(WindowSpec.Kind.ROW_NUMBER);
      case "lag" -> window.neighbour(-1);
      case "lead" -> window.neighbour(1);
      default -> window.figure();
    };
  }

  /** Returns how one of {@link #NAMES} is called. */
  static String usage(String name) {
    return name.equals("lag") || name.equals("lead")
        ? name + "(value[, offset[, default]]) over (order by ...)"
        : name + "() over (order by ...)";
  }

  private Over place(WindowSpec.Kind kind) {
    if (!call.parts().isEmpty() || (descending.isEmpty() && kind != WindowSpec.Kind.ROW_NUMBER)) {
      throw call.fault("expected " + usage(call.text()) + ".");
    }
    return over(kind, null, List.of(), WindowSpec.Frame.SO_FAR, FieldType.INTEGER);
  }

  private Over neighbour(int direction) {
    List<Node> typed = call.parts();
    if (typed.isEmpty() || typed.size() > 3) {
      throw call.fault("expected " + usage(call.text()) + ".");
    }
    Expression offset = typed.size() > 1 ? checker.check(typed.get(1)) : Literal.ONE;
    if (!(offset instanceof Literal literal && literal.value() instanceof Long count)
        || count < 0
        || count >= WindowSpec.Frame.UNBOUNDED) {
      throw call.fault("expected a fixed number of groups as the offset, such as 1 or 12.");
    }
    List<Expression> values =
        typed.size() == 3
            ? new Choices(checker).ofOneType(List.of(typed.get(0), typed.get(2)))
            : List.of(checker.check(typed.get(0)), Literal.NULL);
    int place = direction * count.intValue();
    return over(
        WindowSpec.Kind.NEIGHBOUR,
        null,
        values,
        new WindowSpec.Frame(place, place, false),
        checker.unlessMisquoted(values.get(0), typed.get(0)).type());
  }

  private Over figure() {
    Node function = call.kind() == Node.Kind.FILTER ? call.part(0) : call;
    if (!Aggregates.isNamed(function.text()) || function.text().equals(JoinedTexts.NAME)) {
      throw call.fault(
          "over follows "
              + String.join(", ", NAMES)
              + ", or a figure other than string_agg, as in sum(sum(x)) over (). Only a figure takes filter.");
    }
    if (Aggregates.isCountOfAll(function)) {
      throw call.fault(
          "write sum(count(*)) over (...) for the number of rows, or count(row_count) over (...) for that of the groups.");
    }
    Figure figure = Aggregates.check(call, checker);
    return over(
        WindowSpec.Kind.FIGURE,
        figure.function(),
        List.of(figure.filteredArgument()),
        frame,
        figure.type());
  }

  private Over over(
      WindowSpec.Kind kind,
      @Nullable AggregateFunction figure,
      List<Expression> arguments,
      WindowSpec.Frame taken,
      FieldType type) {
    return new Over(
        new WindowSpec(kind, figure, arguments.size(), List.copyOf(descending), taken),
        Stream.concat(arguments.stream(), terms.stream()).toList(),
        type);
  }
}
