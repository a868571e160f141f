package dev.pagewright.sql.internal.relation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.TupleShape;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.render.ExpressionSql;
import dev.pagewright.sql.internal.render.GroupCells;
import dev.pagewright.sql.internal.render.GroupQuery;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The groups of a query, and the first of them that meet some conditions. */
final class SqlGroups implements Relation<@Nullable Object[]> {
  private static final int UNLIMITED = Integer.MAX_VALUE;

  private final Statements<?> statements;
  private final GroupQuery query;
  private final ExpressionSql overCells;

  /** Throws a {@code NotPushedException} unless the database makes these groups exactly. */
  SqlGroups(Statements<?> statements, GroupQuery query) {
    this(statements, query, writerOverCells(statements.expressions(), query));
  }

  private SqlGroups(Statements<?> statements, GroupQuery query, ExpressionSql overCells) {
    this.statements = statements;
    this.query = query;
    this.overCells = overCells;
  }

  private static ExpressionSql writerOverCells(ExpressionSql overRows, GroupQuery query) {
    GroupCells cells = new GroupCells(query, overRows, value -> Sql.of("v"));
    return cells.named(cells.all());
  }

  @Override
  public Object database() {
    return statements.database();
  }

  @Override
  public Pushed<@Nullable Object[]> filter(Expression condition) {
    return step(
        cut -> {
          overCells.requireCondition(condition);
          return new GroupQuery.Cut(
              Stream.concat(cut.conditions().stream(), Stream.of(condition)).toList(),
              cut.order(),
              cut.limit());
        });
  }

  @Override
  public Pushed<@Nullable Object[]> sort(List<Order> order) {
    return step(
        cut -> {
          order.forEach(term -> overCells.requireSortable(term.value()));
          return new GroupQuery.Cut(cut.conditions(), order, cut.limit());
        });
  }

  @Override
  public Pushed<@Nullable Object[]> limit(long offset, long count) {
    return offset > 0
        ? Pushed.refused("groups take no offset")
        : step(
            cut -> new GroupQuery.Cut(cut.conditions(), cut.order(), Math.min(count, UNLIMITED)));
  }

  private Pushed<@Nullable Object[]> step(UnaryOperator<GroupQuery.Cut> next) {
    GroupQuery.Cut cut =
        requireNonNullElse(query.cut(), new GroupQuery.Cut(List.of(), List.of(), UNLIMITED));
    return cut.limit() < UNLIMITED
        ? Pushed.refused(SqlRelation.LIMITED)
        : Pushed.unlessInexact(
            () ->
                Pushed.taken(
                    new SqlGroups(
                        statements,
                        new GroupQuery(query.conditions(), query.grouping(), next.apply(cut)),
                        overCells)));
  }

  @Override
  public Pushed<@Nullable Object[]> aggregate(Grouping grouping) {
    return Pushed.refused("they are groups of groups");
  }

  @Override
  public Rows<@Nullable Object[]> rows() {
    return new Rows<>() {
      private OptionalLong total = query.cut() == null ? OptionalLong.empty() : OptionalLong.of(0);
      private boolean wanted = true;

      @Override
      public TupleShape type() {
        return new TupleShape(query.grouping().cells());
      }

      @Override
      public boolean feed(Predicate<@Nullable Object[]> sink) throws Exception {
        statements.feedGroups(query, cells -> wanted = wanted && sink.test(withoutOwnCells(cells)));
        return wanted;
      }

      /** The statement may have one for strays, and with a cut it ends in two counts. */
      private @Nullable Object[] withoutOwnCells(@Nullable Object[] cells) {
        int width = query.grouping().cells().size();
        if (query.cut() == null) {
          return cells.length == width ? cells : Arrays.copyOf(cells, width);
        }
        total = OptionalLong.of((Long) requireNonNull(cells[cells.length - 1]));
        @Nullable Object[] group = Arrays.copyOf(cells, width + 1);
        group[width] = cells[cells.length - 2];
        return group;
      }

      @Override
      public OptionalLong total() {
        return total;
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public void close() {
    statements.close();
  }
}
