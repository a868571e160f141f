package dev.pagewright.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.plan.Planner;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.store.Source;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Link;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  private final Columns columns = columns();

  private static Columns columns() {
    return new Columns(
        List.of(
            Field.of("a", FieldType.INTEGER),
            Field.of("b", FieldType.INTEGER),
            Field.of("word", FieldType.TEXT),
            Field.of("born", FieldType.DATE),
            Field.of("tags", FieldType.TEXT).inList()),
        Set.of(),
        (column, constant) -> null);
  }

  private static Expression read(String condition, Columns columns) {
    Planner planner = new Planner(new Alone(columns), 100, ZoneOffset.UTC, null);
    planner.addCondition(condition);
    return And.of(planner.conditions());
  }

  private record Alone(Columns columns) implements Source {
    @Override
    public String name() {
      return "rows";
    }

    @Override
    public List<String> key() {
      return List.of();
    }

    @Override
    public Column linkedColumn(String path) {
      return columns.get(path);
    }

    @Override
    public List<Link> relations() {
      return List.of();
    }

    @Override
    public Map<String, String> terms() {
      return Map.of();
    }

    @Override
    public Source other(String name) {
      throw new InvalidArgumentException("there is no other.");
    }

    @Override
    public Table<?> table() {
      throw new UnsupportedOperationException();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          a + 1 > b;             (`A`+1) > b
          3 < a;                 a > 3
          a between 1 and 2;     a >= 1 and a <= 2
          lower(word) like 'x%'; LOWER(word) LIKE 'x%'
          cast(a as text) = '1'; a::text = '1'
          """)
  void twoSpellingsOfOneStructureAreEqual(String one, String other) {
    assertThat(read(one, columns))
        .isEqualTo(read(other, columns))
        .hasSameHashCodeAs(read(other, columns));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          a > 1;                b > 1
          a > 1;                a >= 1
          a + b > 1;            a - b > 1
          not (a > 1 or b > 1); not (a > 1 and b > 1)
          word like 'x';        word ilike 'x'
          lower(word) = 'x';    upper(word) = 'x'
          born:week = 2031-01-06; born:day = 2031-01-06
          tags = 'x';           any(tags = 'x')
          """)
  void anyDifferenceCounts(String one, String other) {
    assertThat(read(one, columns)).isNotEqualTo(read(other, columns));
  }

  @Test
  void columnsOfOneNameInTwoTablesDiffer() {
    assertThat(read("a > 1", columns)).isNotEqualTo(read("a > 1", columns()));
  }

  @Test
  void replacingAColumnKeepsAllAroundIt() {
    String condition =
        "case when not (%s in (1, 2)) then abs(%1$s * 2) end > 1 or %1$s is null and any(tags like 'x')";
    Expression a = new FieldValue(columns.get("a"));

    Expression replaced =
        read(condition.formatted("a"), columns)
            .replace(part -> part.equals(a) ? new FieldValue(columns.get("b")) : null);

    assertThat(replaced).isEqualTo(read(condition.formatted("b"), columns));
  }
}
