package dev.pagewright.sql.internal.store;

import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.ResultRow;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.UnreadableException;
import dev.pagewright.sql.internal.render.ExpressionSql;
import dev.pagewright.sql.internal.render.GroupCells;
import dev.pagewright.sql.internal.render.GroupQuery;
import dev.pagewright.sql.internal.render.Operand;
import dev.pagewright.sql.internal.statement.GroupFetch;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statement of a {@link GroupQuery}. Each value is computed once, in a subquery, since a
 * database does not know that two bound parameters are the same.
 */
final class GroupSql {
  private final List<Sql> inputs = new ArrayList<>();
  private final GroupCells cells;
  private final List<Class<?>> readAs = new ArrayList<>();
  private final List<@Nullable ZoneId> zones = new ArrayList<>();
  private final Sql statement;

  /**
   * Writes the statement.
   *
   * @param rows the {@code FROM} and {@code WHERE} of the rows
   * @param trial as for {@link GroupFetch#run}
   */
  GroupSql(
      GroupQuery query,
      Sql rows,
      @Nullable ZoneId zone,
      ExpressionSql expressions,
      Dialect dialect,
      boolean trial) {
    cells = new GroupCells(query, expressions, this::input);
    List<Sql> outputs = new ArrayList<>();
    List<Operand> named = new ArrayList<>();
    List<Sql> shown = new ArrayList<>();
    for (Operand cell : cells.all()) {
      String name = "c" + outputs.size();
      outputs.add(Sql.of("{} AS " + name, cell.sql()));
      named.add(cell.as(Sql.of("g." + name)));
      boolean clips = trial && GroupFetch.mayBeWide(cell.storage(), cell.wholeDigits());
      shown.add(
          clips
              ? Sql.of("{} AS shown_" + name, GroupFetch.clipped(Sql.of("g." + name)))
              : Sql.of("g." + name));
      readAs.add(cell.readAs());
      zones.add(cell.zoneOr(zone));
    }
    GroupQuery.Cut cut = query.cut();
    if (cut != null) {
      outputs.add(Sql.of("SUM(COUNT(*)) OVER () AS all_rows"));
      readAs.addAll(List.of(BigDecimal.class, BigDecimal.class));
      zones.addAll(List.of(ZoneOffset.UTC, ZoneOffset.UTC));
    }
    List<Sql> keys =
        Stream.concat(cells.values().stream().map(Operand::sql), cells.periods().stream()).toList();
    Sql groups =
        Sql.of(
            "SELECT {} FROM (SELECT {}{}) r{}",
            Sql.join(", ", outputs),
            inputs.isEmpty() ? Sql.of("1 AS v0") : Sql.join(", ", inputs),
            rows,
            Sql.clause("GROUP BY", ", ", keys));
    Sql columns = Sql.join(", ", shown);
    if (cut != null) {
      statement = cut(columns, groups, cut, cells.named(named), dialect);
    } else if (trial) {
      statement =
          Sql.of("SELECT {} FROM ({}) g{}", columns, groups, dialect.window(0, GroupFetch.FEW + 1));
    } else {
      statement = groups;
    }
  }

  Sql statement() {
    return statement;
  }

  /** Returns a row of the result as the cells that a scan would have made. */
  @Nullable Object[] read(ResultRow row) {
    @Nullable Object[] read = new Object[readAs.size()];
    for (int i = 0; i < read.length; i++) {
      try {
        read[i] = cells.cellOf(i, row.get(i, readAs.get(i), zones.get(i)));
      } catch (UnreadableException e) {
        // A scan will say which column has it.
        throw new NotPushedException("a cell " + e.getMessage());
      }
    }
    return read;
  }

  private Sql input(Sql value) {
    String name = "v" + inputs.size();
    inputs.add(Sql.of("{} AS " + name, value));
    return Sql.of("r." + name);
  }

  private static Sql cut(
      Sql columns, Sql groups, GroupQuery.Cut cut, ExpressionSql overGroups, Dialect dialect) {
    return Sql.of(
        "SELECT {}, g.all_rows, COUNT(*) OVER () AS all_groups FROM ({}) g{}{}{}",
        columns,
        groups,
        Sql.clause("WHERE", " AND ", cut.conditions().stream().map(overGroups::condition).toList()),
        dialect.orderBy(overGroups.terms(cut.order(), List.of())),
        dialect.window(0, cut.limit()));
  }
}
