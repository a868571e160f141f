package dev.pagewright.sql.internal.render;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.UnreadableException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds, within a figure's own statement, values that the database computes with though their field
 * can't hold them, such as a NaN or a zero date. Reading such a row is an error.
 */
public final class Strays {
  private final Dialect dialect;
  private final PushedFields fields;
  private final Set<String> seen = new HashSet<>();
  private final List<String> columns = new ArrayList<>();
  private final List<Sql> sums = new ArrayList<>();
  private final List<Sql> branches = new ArrayList<>();

  Strays(Dialect dialect, PushedFields fields) {
    this.dialect = dialect;
    this.fields = fields;
  }

  /** Looks at a field's sum in place of its rows, if that shows as much. It costs far less. */
  void addSum(Expression term, Sql sum) {
    if (term instanceof FieldValue field && field.type() == FieldType.DECIMAL) {
      Sql test = dialect.isStray(fields.of(field).column(), sum);
      if (test != null && seen.add(field.column().path())) {
        sums.add(test);
      }
    }
  }

  /** Looks at each field that an expression names. */
  void add(Expression expression) {
    if (!expression.closedLists().isEmpty()) {
      // The lists' own columns are not in this statement's FROM.
      expression.fields().stream()
          .filter(field -> field.lists().isEmpty())
          .forEach(field -> add(new FieldValue(field)));
      return;
    }
    expression.parts().forEach(this::add);
    if (expression instanceof FieldValue field && seen.add(field.column().path())) {
      StoredField stored = fields.of(field);
      List<Sql> tests = stored.strayTests(field, dialect, fields.zone());
      if (!tests.isEmpty()) {
        columns.add(stored.column().label().toLowerCase(Locale.ROOT));
        branches.add(Sql.of(" WHEN {} THEN " + columns.size(), Sql.join(" OR ", tests)));
      }
    }
  }

  /**
   * Returns the number of a column in which a row has one, or else null; a constant if none can.
   */
  public Sql ofRow() {
    return branches.isEmpty() ? Sql.of("1") : Sql.of("CASE{} END", Sql.join("", branches));
  }

  /** Returns a figure that is null unless its group has one; or no figure, if none can. */
  @Nullable Sql ofGroup(UnaryOperator<Sql> input) {
    Sql ofRows = branches.isEmpty() ? null : Sql.of("MAX({})", input.apply(ofRow()));
    return sums.isEmpty()
        ? ofRows
        : Sql.of(
            "CASE WHEN {} THEN 1 ELSE {} END",
            Sql.join(" OR ", sums),
            ofRows == null ? Sql.of("NULL") : ofRows);
  }

  /**
   * Returns {@code COUNT(*)}, for {@link #checked} to take, from what stands for {@link #ofRow}.
   */
  public Sql count(Sql ofRow) {
    return branches.isEmpty() ? Sql.of("COUNT(*)") : Sql.of("COALESCE(-MAX({}), COUNT(*))", ofRow);
  }

  public long checked(long count) {
    if (count < 0) {
      throw new UnreadableException(
              "has a value that its field can't hold, in a matching row: a NaN, a fraction, a zero date, a boolean other than 0 or 1, or a time that the clocks skip or repeat",
              "declare the field as a type that holds it, or convert the column in the query")
          .in(columns.get((int) -count - 1));
    }
    return count;
  }
}
