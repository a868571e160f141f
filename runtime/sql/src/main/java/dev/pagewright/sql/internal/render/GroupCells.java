package dev.pagewright.sql.internal.render;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.function.NumberOperator;
import dev.pagewright.query.internal.function.Numbers;
import dev.pagewright.query.internal.pushdown.ZoneOffsets;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.sql.internal.dialect.Conversion;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.Storage;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys and the figures of a {@link GroupQuery}. */
public final class GroupCells {

  /** A statement takes about a thousand columns. */
  private static final int MAX_CELLS = 500;

  private final Grouping grouping;
  private final Dialect dialect;
  private final ExpressionSql expressions;
  private final UnaryOperator<Sql> input;
  private final List<Sql> periods = new ArrayList<>();
  private final List<Operand> values = new ArrayList<>();
  private final List<Operand> figures = new ArrayList<>();
  private final List<FieldType> types = new ArrayList<>();
  private int boundValues;
  private final List<Class<?>> classes = new ArrayList<>();
  private final int strayPlace;

  /** Takes in {@code input} what stands for a value of a row where it is grouped or folded. */
  public GroupCells(GroupQuery query, ExpressionSql expressions, UnaryOperator<Sql> input) {
    expressions.requireDialect();
    this.dialect = expressions.dialect();
    this.grouping = query.grouping();
    this.expressions = expressions;
    if (grouping.values().size() + grouping.periods().size() + grouping.folds().size()
        > MAX_CELLS) {
      throw new NotPushedException("they have more than " + MAX_CELLS + " keys and figures");
    }
    if (grouping.expressions().anyMatch(cell -> cell.contains(GroupCells::isQuotient))) {
      throw new NotPushedException("the database would write a division with other digits");
    }
    this.input =
        value -> {
          boundValues += value.values().size();
          if (boundValues > dialect.maxValues()) {
            throw new NotPushedException("they have more than " + dialect.maxValues() + " values");
          }
          return input.apply(value);
        };
    for (Expression value : grouping.values()) {
      values.add(input(expressions.sortable(value)));
      types.add(value.type());
      classes.add(expressions.classOf(value));
    }
    grouping
        .periods()
        .forEach(period -> partsOf(period).forEach(part -> periods.add(this.input.apply(part))));
    for (Grouping.Fold fold : grouping.folds()) {
      figures.add(expressions.fold(fold, this.input));
      types.add(fold.type());
      classes.add(expressions.classOf(fold.argument()));
    }
    strayPlace = addStrays(query);
  }

  private static boolean isQuotient(Expression value) {
    return value instanceof Expression.Arithmetic each && each.operator() == NumberOperator.DIVIDE;
  }

  /** Adds a last figure that is null unless a group has a stray, and returns its place. */
  private int addStrays(GroupQuery query) {
    Strays strays = expressions.straysIn(List.of());
    for (int i = 0; i < grouping.folds().size(); i++) {
      if (grouping.folds().get(i).kind() == Grouping.Fold.Kind.SUM) {
        strays.addSum(grouping.folds().get(i).argument(), figures.get(i).sql());
      }
    }
    query.conditions().forEach(strays::add);
    grouping.values().forEach(strays::add);
    grouping.periods().forEach(period -> strays.add(period.field()));
    grouping.folds().forEach(fold -> strays.add(fold.argument()));
    Sql found = strays.ofGroup(input);
    if (found == null) {
      return -1;
    }
    // A cut must not hide the group that has it.
    figures.add(expressions.count(query.cut() == null ? "{}" : "MAX({}) OVER ()", found));
    types.add(FieldType.INTEGER);
    return types.size() - 1;
  }

  /** Returns the keys that are cells. */
  public List<Operand> values() {
    return values;
  }

  /** Returns the other keys. */
  public List<Sql> periods() {
    return periods;
  }

  public List<Operand> figures() {
    return figures;
  }

  /** Returns the values, and then the figures. */
  public List<Operand> all() {
    return Stream.concat(values.stream(), figures.stream()).toList();
  }

  /** Returns a writer of a cut's conditions and order, given what stands for each cell there. */
  public ExpressionSql named(List<Operand> cells) {
    Map<Column, Operand> named = new HashMap<>();
    grouping.cells().forEach(column -> named.put(column, cells.get(named.size())));
    return expressions.over(named);
  }

  /** Returns what was read for a cell, or for a count after them, as a scan would have made it. */
  public @Nullable Object cellOf(int place, @Nullable Object value) {
    if (place == strayPlace ? value != null : isMisspelt(place, value)) {
      throw new NotPushedException("a column has a value that its field can't hold");
    }
    boolean isWhole = place >= types.size() || types.get(place) == FieldType.INTEGER;
    if (!(value instanceof BigDecimal number && isWhole)) {
      return value;
    }
    if (number.scale() > 0 && number.stripTrailingZeros().scale() > 0) {
      throw new NotPushedException("a column of whole numbers has a fraction");
    }
    return Numbers.whole(number);
  }

  /** An enum's name or a UUID comes as any text that the column has. */
  private boolean isMisspelt(int place, @Nullable Object value) {
    return value instanceof String text && !Conversion.holds(classes.get(place), text);
  }

  private Operand input(Operand value) {
    return value.as(input.apply(value.sql()));
  }

  private List<Sql> partsOf(Grouping.Period period) {
    Operand time = expressions.value(period.field());
    if (period.field().type() == FieldType.INSTANT) {
      ZoneId stored = expressions.storedZone();
      if (time.storage() != Storage.INSTANT && stored != null && !stored.equals(ZoneOffset.UTC)) {
        Sql seconds = dialect.seconds(time.sql(), time.storage());
        return List.of(dialect.days(Sql.of("{} * " + slicesOfDay(stored, period.zone()), seconds)));
      }
      Sql offset = expressions.value(ZoneOffsets.at(period.field(), period.zone())).sql();
      return List.of(
          dialect.days(Sql.of("{} + {}", dialect.seconds(time.sql(), time.storage()), offset)));
    }
    Sql year = dialect.datePart("YEAR", time.sql());
    return switch (period.unit()) {
      case YEAR -> List.of(year);
      case QUARTER, MONTH -> List.of(year, dialect.datePart(period.unit().name(), time.sql()));
      default -> List.of(Sql.of("CAST({} AS " + dialect.typeName(Storage.DATE) + ")", time.sql()));
    };
  }

  /** Returns into how many parts to cut a day of one zone, so that none spans two of another. */
  private static int slicesOfDay(ZoneId stored, ZoneId asked) {
    Instant now = Instant.now();
    int apart =
        stored.getRules().getOffset(now).getTotalSeconds()
            - asked.getRules().getOffset(now).getTotalSeconds();
    return stored.getRules().equals(asked.getRules()) ? 1 : apart % 3600 == 0 ? 24 : 96;
  }
}
