package dev.pagewright.sql.internal.render;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.Storage;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a query and of those that are joined to it. One row is a left join; a test over a
 * list is an {@code exists}; and a figure over a list is a left join to that list's groups. So no
 * join repeats a row.
 */
public final class Joins implements PushedFields {
  private final PushedFields own;
  private final Dialect dialect;

  /** By the column of the related row as a whole. */
  private final Map<Column, JoinedRows> related;

  /** The name of each related row, and of each figure's groups. */
  private final Map<Object, String> aliases = new HashMap<>();

  /** Both outcomes are kept, as each costs a statement. */
  private final Map<Object, Boolean> found;

  public Joins(PushedFields own, Dialect dialect) {
    this(own, dialect, Map.of(), new HashMap<>());
  }

  private Joins(
      PushedFields own,
      Dialect dialect,
      Map<Column, JoinedRows> related,
      Map<Object, Boolean> found) {
    this.own = own;
    this.dialect = dialect;
    this.related = related;
    this.found = found;
  }

  /** Returns these joins and one more, to rows that have joins of their own. */
  public Joins and(Hop hop, JoinedRows rows, Joins theirs) {
    if (!Objects.equals(zone(), theirs.zone())) {
      throw new NotPushedException("the two queries have their times in different zones");
    }
    Map<Column, JoinedRows> all = new HashMap<>(related);
    all.put(hop.row(), rows);
    theirs.related.forEach((row, further) -> all.put(hop.reach(row), further));
    return new Joins(own, dialect, all, found);
  }

  @Override
  public StoredField find(String path) {
    return own.find(path);
  }

  @Override
  public @Nullable ZoneId zone() {
    return own.zone();
  }

  @Override
  public StoredField of(FieldValue field) {
    Hop.Last last = Hop.Last.toward(field.column());
    if (last == null) {
      return own.of(field);
    }
    requireSound(last);
    return stored(field.column());
  }

  private StoredField stored(Column column) {
    Hop.Last last = Hop.Last.toward(column);
    return last == null
        ? own.find(column.path())
        : rowsOf(last)
            .fieldsAs(aliasOf(last.row()))
            .find(column.path().substring(last.row().path().length() + 1));
  }

  private JoinedRows rowsOf(Hop.Last last) {
    JoinedRows rows = related.get(last.row());
    if (rows == null) {
      throw new NotPushedException(last.row().path() + " is not joined in the database");
    }
    return rows;
  }

  private String aliasOf(Object joined) {
    return aliases.computeIfAbsent(joined, unused -> "j" + (aliases.size() + 1));
  }

  /** A second row for one key would repeat a row unseen, where the server's look-up tells. */
  private void requireSound(Hop.Last last) {
    Hop.Last previous = last.previous();
    if (previous != null) {
      requireSound(previous);
    }
    link(last);
    List<Sql> keys = keysOf(last);
    if (last.list() == null
        && has(
            last,
            Sql.join(" AND ", keys.stream().map(key -> Sql.of("{} IS NOT NULL", key)).toList()),
            keys)) {
      throw new NotPushedException(last.hop().tool() + " has several rows with one key");
    }
  }

  private boolean has(Hop.Last last, Sql condition, List<Sql> twiceIn) {
    return found.computeIfAbsent(
        List.of(last.row().path(), condition, twiceIn),
        unused -> rowsOf(last).has(aliasOf(last.row()), condition, twiceIn));
  }

  /** Two UUIDs of one type are compared as they are, so that an index serves it. */
  private Operand key(Column column, Column peer) {
    StoredField own = stored(column);
    StoredField other = stored(peer);
    Operand value = own.operand(new FieldValue(column), dialect, zone());
    boolean areAlike =
        own.type() == UUID.class
            && other.type() == UUID.class
            && own.column().typeName().equals(other.column().typeName());
    return areAlike && dialect.sortsAsItIs(own.column()) ? value.as(own.name()) : value;
  }

  /** Returns the related rows' side of each pair. */
  private List<Sql> keysOf(Hop.Last last) {
    return IntStream.range(0, last.to().size())
        .mapToObj(i -> key(last.to().get(i), last.from().get(i)).sql())
        .toList();
  }

  private Sql link(Hop.Last last) {
    return link(last, keysOf(last));
  }

  /** Takes in {@code theirs} what stands for the related rows' side of each pair. */
  private Sql link(Hop.Last last, List<Sql> theirs) {
    List<Sql> pairs = new ArrayList<>();
    for (int i = 0; i < theirs.size(); i++) {
      Operand from = key(last.from().get(i), last.to().get(i));
      Storage to = key(last.to().get(i), last.from().get(i)).storage();
      if (from.storage() != to && !(from.storage().isNumber() && to.isNumber())) {
        throw new NotPushedException(
            "the keys of " + last.row().path() + " are stored as different types");
      }
      pairs.add(Sql.of("{} = {}", theirs.get(i), from.sql()));
    }
    return Sql.join(" AND ", pairs);
  }

  /** Returns what follows the query in a {@code FROM}, so that some expressions can be written. */
  public Sql clausesFor(List<Expression> expressions, ExpressionSql writer) {
    Set<Object> needed = new LinkedHashSet<>();
    expressions.forEach(expression -> collect(expression, needed));
    return clauses(needed, writer);
  }

  /**
   * Adds the related rows and the figures that an expression needs around it, each after its own.
   */
  private static void collect(Expression value, Set<Object> needed) {
    if (value instanceof FieldValue field) {
      collect(field.column(), needed);
    } else if (value instanceof OverList) {
      collect(firstListOf(value).from().get(0), needed);
      needed.add(value);
    } else if (value instanceof Any any) {
      within(any).stream().filter(need -> !isWithin(need, any.lists())).forEach(needed::add);
    } else {
      value.parts().forEach(part -> collect(part, needed));
    }
  }

  private static void collect(Column column, Set<Object> needed) {
    Hop.Last last = Hop.Last.toward(column);
    if (last != null) {
      collect(last.from().get(0), needed);
      needed.add(last.row());
    }
  }

  private static Set<Object> within(Expression overList) {
    Set<Object> needed = new LinkedHashSet<>();
    overList.parts().forEach(part -> collect(part, needed));
    return needed;
  }

  private static boolean isWithin(Object need, List<Column> lists) {
    return need instanceof Column row
        ? !Collections.disjoint(row.lists(), lists)
        : !Collections.disjoint(((Expression) need).openLists(), lists);
  }

  private static Hop.Last firstListOf(Expression overList) {
    return requireNonNull(Hop.Last.toward(overList.closedLists().get(0)));
  }

  private Sql clauses(Collection<Object> needed, ExpressionSql writer) {
    List<Sql> clauses = new ArrayList<>();
    for (Object need : needed) {
      if (need instanceof OverList figure) {
        clauses.add(groupsOf(figure, writer));
      } else {
        Hop.Last last = requireNonNull(Hop.Last.toward((Column) need));
        clauses.add(rowsOf(last).joined(aliasOf(last.row()), link(last), last.list() == null));
      }
    }
    return Sql.join("", clauses);
  }

  /** Returns the joins of a subquery over a list, also to the lists within that. */
  private Sql joinsWithin(Expression overList, ExpressionSql writer) {
    List<Column> lists = overList.closedLists();
    Hop.Last first = firstListOf(overList);
    if (!lists.stream().skip(1).allMatch(list -> list.lists().contains(lists.get(0)))) {
      throw new NotPushedException("it goes over two lists at once");
    }
    requireSound(first);
    overList.fields().stream()
        .filter(field -> isWithin(field, lists))
        .forEach(this::requireNoStrays);
    List<Object> inner =
        within(overList).stream()
            .filter(need -> isWithin(need, lists) && !need.equals(first.row()))
            .toList();
    return clauses(inner, writer);
  }

  /** {@link Strays} can't look into a subquery, so the whole column is asked. */
  private void requireNoStrays(Column column) {
    List<Sql> tests = stored(column).strayTests(new FieldValue(column), dialect, zone());
    if (!tests.isEmpty()
        && has(requireNonNull(Hop.Last.toward(column)), Sql.join(" OR ", tests), List.of())) {
      throw new NotPushedException("a column has a value that its field can't hold");
    }
  }

  @Override
  public Sql exists(Any any, ExpressionSql writer) {
    if (any.lists().get(0).hop() == null) {
      return own.exists(any, writer);
    }
    if (!dialect.hasCorrelatedSubqueries()) {
      throw new NotPushedException("the database runs few subqueries that name the outer row");
    }
    Hop.Last first = firstListOf(any);
    if (dialect.cachesSubqueriesByCollation()
        && Stream.concat(first.from().stream(), any.fields().stream())
            .anyMatch(field -> field.type() == FieldType.TEXT && !isWithin(field, any.lists()))) {
      throw new NotPushedException("the database would give two texts one subquery's result");
    }
    Sql condition = writer.condition(any.condition());
    Sql joins = joinsWithin(any, writer);
    return rowsOf(first)
        .exists(aliasOf(first.row()), joins, Sql.of("{} AND {}", link(first), condition));
  }

  @Override
  public Operand figure(OverList figure, ExpressionSql writer) {
    Column list = figure.closedLists().get(0);
    boolean isApart =
        figure.fields().stream().allMatch(field -> field.lists().contains(list))
            && within(figure).stream()
                .noneMatch(need -> need instanceof OverList && !isWithin(need, List.of(list)));
    if (!isApart
        || figure.parts().stream()
            .anyMatch(part -> part.contains(inner -> inner.closedLists().contains(list)))) {
      throw new NotPushedException("a figure over a list also names the row that has it");
    }
    groupsOf(figure, writer);
    Operand fold = foldOf(figure, writer);
    String cell = aliasOf(figure) + ".v";
    return fold.as(
        Sql.of(fold.sql().text().startsWith("COUNT") ? "COALESCE(" + cell + ", 0)" : cell));
  }

  private Operand foldOf(OverList value, ExpressionSql writer) {
    Figure figure = value.figure();
    Grouping.Fold.Kind kind =
        Grouping.Fold.Kind.valueOf(figure.function().name().toUpperCase(Locale.ROOT));
    return writer.fold(new Grouping.Fold(kind, figure.argument()), UnaryOperator.identity());
  }

  private Sql groupsOf(OverList figure, ExpressionSql writer) {
    Hop.Last first = firstListOf(figure);
    Sql rows = Sql.of("{} " + aliasOf(first.row()), rowsOf(first).subquery());
    String alias = aliasOf(figure);
    List<Sql> keys = keysOf(first);
    Expression filter = figure.figure().filter();
    List<Sql> selected = new ArrayList<>();
    List<Sql> named = new ArrayList<>();
    for (Sql key : keys) {
      selected.add(Sql.of("{} AS k" + named.size(), key));
      named.add(Sql.of(alias + ".k" + named.size()));
    }
    return Sql.of(
        " LEFT JOIN (SELECT {}, {} AS v FROM {}{}{} GROUP BY {}) " + alias + " ON {}",
        Sql.join(", ", selected),
        foldOf(figure, writer).sql(),
        rows,
        joinsWithin(figure, writer),
        Sql.clause("WHERE", "", filter == null ? List.of() : List.of(writer.condition(filter))),
        Sql.join(", ", keys),
        link(first, named));
  }
}
