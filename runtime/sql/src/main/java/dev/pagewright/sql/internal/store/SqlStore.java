package dev.pagewright.sql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.ResultRow;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.SqlColumn;
import dev.pagewright.sql.internal.dialect.Storage;
import dev.pagewright.sql.internal.dialect.UnreadableException;
import dev.pagewright.sql.internal.relation.Statements;
import dev.pagewright.sql.internal.render.ExpressionSql;
import dev.pagewright.sql.internal.render.GroupQuery;
import dev.pagewright.sql.internal.render.JoinedRows;
import dev.pagewright.sql.internal.render.Joins;
import dev.pagewright.sql.internal.render.Operand;
import dev.pagewright.sql.internal.render.PushedFields;
import dev.pagewright.sql.internal.render.Strays;
import dev.pagewright.sql.internal.statement.Fetch;
import dev.pagewright.sql.internal.statement.GroupFetch;
import dev.pagewright.sql.internal.statement.Session;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a {@code SqlQuery}, on one connection. */
public final class SqlStore<R> implements Statements<R>, JoinedRows {
  /** Rows whose types allow no more than this are not measured. */
  private static final long NARROW_BYTES = RowWidth.BATCH_BYTES / Fetch.MOST_ROWS;

  private final UserQuery query;
  private final RowColumns<R> shape;
  private final RowWidth width;
  private final Call call;
  private final Session session;
  private final Dialect dialect;
  private final Map<String, SqlColumn> columns;
  private final QueryFields fields;
  private final Joins joins;
  private final ExpressionSql expressions;

  private SqlStore(
      UserQuery query,
      RowColumns<R> shape,
      RowType<R> type,
      RowWidth width,
      Call call,
      Session session)
      throws SQLException {
    this.shape = shape;
    this.width = width;
    this.call = call;
    this.session = session;
    this.dialect = session.dialect();
    // Asked anew each time, as a column's type may have changed.
    this.columns =
        FittedColumns.of(
            session.describe(Sql.of("SELECT q.* FROM {} q WHERE 1 = 0", query.select())), shape);
    this.query = ComparedValues.fit(query, columns, session);
    this.fields =
        new QueryFields(query, shape.plain(), type.columns(), columns, dialect, this::overAllRows);
    this.joins = new Joins(fields, dialect);
    this.expressions = new ExpressionSql(dialect, joins);
  }

  private SqlStore(SqlStore<R> alone, Joins joins) {
    this.query = alone.query;
    this.shape = alone.shape;
    this.width = alone.width;
    this.call = alone.call;
    this.session = alone.session;
    this.dialect = alone.dialect;
    this.columns = alone.columns;
    this.fields = alone.fields;
    this.joins = joins;
    this.expressions = new ExpressionSql(dialect, joins);
  }

  public static <R> Statements<R> open(
      UserQuery query, RowColumns<R> shape, RowType<R> type, RowWidth width, Call call)
      throws SQLException {
    Session session = Session.open(query.dataSource(), call);
    try {
      return new SqlStore<>(query, shape, type, width, call, session);
    } catch (SQLException | RuntimeException | Error e) {
      session.close();
      throw e;
    }
  }

  @Override
  public Object database() {
    return session;
  }

  @Override
  public boolean isSnapshot() {
    return session.isSnapshot();
  }

  @Override
  public Statements<R> join(Hop hop, Statements<?> related) {
    SqlStore<?> other = (SqlStore<?>) related;
    return new SqlStore<>(this, joins.and(hop, other, other.joins));
  }

  @Override
  public Sql subquery() {
    return query.subquery();
  }

  @Override
  public PushedFields fieldsAs(String alias) {
    return fields.as(alias);
  }

  @Override
  public boolean has(String alias, Sql condition, List<Sql> twiceIn) {
    Sql groups =
        twiceIn.isEmpty()
            ? Sql.EMPTY
            : Sql.of(" GROUP BY {} HAVING COUNT(*) > 1", Sql.join(", ", twiceIn));
    Sql rows = Sql.of("{} " + alias, subquery());
    try {
      return (twiceIn.isEmpty() || !session.knowsUnique(rows, twiceIn))
          && hasRow(Sql.of("SELECT 1 FROM {} WHERE {}{}", rows, condition, groups));
    } catch (SQLException e) {
      throw new IllegalStateException("Could not check a relation", e);
    }
  }

  @Override
  public ExpressionSql expressions() {
    return expressions;
  }

  @Override
  public boolean feedRows(
      List<Expression> conditions,
      @Nullable List<Order> order,
      long offset,
      long limit,
      Predicate<R> sink)
      throws SQLException {
    List<Dialect.Term> terms = order == null ? List.of() : endedByKey(order, conditions);
    List<SqlColumn> read = columnsThatAreRead();
    Sql rows =
        Sql.of(
            "SELECT {}{}{}",
            select(read),
            rowsThatMeet(
                conditions, order == null ? Stream.of() : order.stream().map(Order::value)),
            dialect.orderBy(terms));
    boolean cuts = dialect.isKnown() && (offset > 0 || limit < Long.MAX_VALUE);
    long most = cuts ? limit : Long.MAX_VALUE;
    boolean isNarrow = read.stream().mapToLong(SqlColumn::mostBytes).sum() <= NARROW_BYTES;
    Fetch fetch =
        isNarrow
            ? Fetch.narrow(session.driver(), call, most)
            : Fetch.measured(session.driver(), call, most, width);
    long[] toSkip = {cuts ? 0 : offset};
    return session.query(
        cuts ? Sql.of("{}{}", rows, dialect.window(offset, limit)) : rows,
        fetch,
        row -> {
          if (toSkip[0]-- > 0) {
            return true;
          }
          R made = requireNonNull(shape.reader().read(row), "The query's mapper returned null");
          if (!isNarrow) {
            measure(row, made, fetch);
          }
          return sink.test(made);
        });
  }

  private static void measure(ResultRow row, Object made, Fetch fetch) throws SQLException {
    if (fetch.resize(row.bytes(made))) {
      row.results().setFetchSize(fetch.jdbcSize());
    }
  }

  /** If one is missing, reading the first row says so. */
  private List<SqlColumn> columnsThatAreRead() {
    List<SqlColumn> read =
        shape.read().stream().distinct().map(columns::get).filter(Objects::nonNull).toList();
    return read.isEmpty() ? List.copyOf(columns.values()) : read;
  }

  private List<Dialect.Term> endedByKey(List<Order> order, List<Expression> conditions) {
    List<SqlColumn> key = shape.key().stream().map(this::keyColumn).toList();
    Map<SqlColumn, String> own =
        order.isEmpty()
            ? new OwnOrder(query.select().text(), columns)
                .terms(column -> key.contains(column) || isField(column))
            : Map.of();
    List<Dialect.Term> terms = new ArrayList<>(expressions.terms(order, conditions));
    own.forEach(
        (column, direction) ->
            terms.add(
                new Dialect.Term(Sql.of("{}" + direction, fields.nameOf(column)), false, false)));
    for (SqlColumn column : key) {
      if (!own.containsKey(column)) {
        terms.add(new Dialect.Term(keyTerm(column, !order.isEmpty()), false, false));
      }
    }
    return terms;
  }

  private boolean isField(SqlColumn column) {
    return shape.plain().values().stream()
        .anyMatch(field -> !field.isLink() && column.equals(columns.get(field.name())));
  }

  private SqlColumn keyColumn(String name) {
    SqlColumn column = columns.get(name);
    if (column == null) {
      throw new ToolException(
          "The tool's query has no column " + name + " for its key. Its developer must add one.");
    }
    return column;
  }

  /** Alone, a key is left in the order of its index. After a caller's terms it has the server's. */
  private Sql keyTerm(SqlColumn column, boolean breaksTies) {
    Sql plain = fields.nameOf(column);
    return breaksTies && dialect.storageOf(column) == Storage.TEXT
        ? dialect.exactText(plain)
        : plain;
  }

  private Sql select(List<SqlColumn> read) {
    List<Sql> selected = new ArrayList<>();
    List<Sql> twins = new ArrayList<>();
    columns.forEach(
        (name, column) -> {
          Sql plain = fields.nameOf(column);
          if (read.contains(column)) {
            selected.add(name.equalsIgnoreCase(column.label()) ? plain : as(plain, name));
            Sql twin = shape.read().isEmpty() ? null : dialect.twinOf(column, plain);
            if (twin != null) {
              twins.add(as(twin, ResultRow.twinLabel(selected.size())));
            }
          }
        });
    Sql own = shape.read().isEmpty() ? Sql.of("q.*") : Sql.join(", ", selected);
    return Sql.join(", ", Stream.concat(Stream.of(own), twins.stream()).toList());
  }

  private Sql as(Sql value, String label) {
    return Sql.of("{} AS {}", value, new Sql(dialect.quote(label), List.of()));
  }

  /** Takes in {@code values} all else that the statement computes from its rows. */
  private Sql rowsThatMeet(List<Expression> conditions, Stream<Expression> values) {
    return query.rowsThatMeet(
        conditions.stream().map(expressions::condition).toList(),
        joins.clausesFor(Stream.concat(conditions.stream(), values).toList(), expressions));
  }

  @Override
  public boolean exists(List<Expression> conditions) throws SQLException {
    return hasRow(Sql.of("SELECT 1{}", rowsThatMeet(conditions, Stream.of())));
  }

  private boolean hasRow(Sql statement) throws SQLException {
    return !session.query(
        Sql.of("{}{}", statement, dialect.isKnown() ? dialect.window(0, 1) : Sql.EMPTY),
        Fetch.narrow(session.driver(), call, dialect.isKnown() ? 1 : Long.MAX_VALUE),
        row -> false);
  }

  @Override
  public long count(List<Expression> conditions, long most) throws SQLException {
    Strays strays = expressions.straysIn(conditions);
    Sql rows = rowsThatMeet(conditions, Stream.of());
    if (dialect.isKnown()) {
      rows = Sql.of(" FROM (SELECT {} AS s{}{}) c", strays.ofRow(), rows, dialect.window(0, most));
    }
    return strays.checked(figure(strays.count(Sql.of("c.s")), rows));
  }

  @Override
  public @Nullable Object indexedCellAt(List<Expression> conditions, Order term, long offset)
      throws SQLException {
    Sql key = expressions.sortKey(term.value());
    if (!session.ordersByIndex(query.rowsThatMeet(List.of(), Sql.EMPTY), key)) {
      return null;
    }
    Operand value = expressions.sortable(term.value());
    @Nullable Object[] cell = {null};
    try {
      session.query(
          Sql.of(
              "SELECT {} AS bound{}{}{}",
              value.sql(),
              rowsThatMeet(conditions, Stream.of()),
              dialect.orderBy(expressions.terms(List.of(term), conditions)),
              dialect.window(offset, 1)),
          Fetch.whole(session.driver(), call),
          row -> {
            cell[0] = row.get(0, value.readAs(), value.zoneOr(query.zone()));
            return true;
          });
    } catch (UnreadableException e) {
      return null; // Reading the rows will say which column has it.
    }
    return cell[0];
  }

  private long overAllRows(Sql aggregate) {
    try {
      return figure(aggregate, query.rowsThatMeet(List.of(), Sql.EMPTY));
    } catch (SQLException e) {
      throw new IllegalStateException("Could not survey a column", e);
    }
  }

  private long figure(Sql aggregate, Sql rows) throws SQLException {
    long[] figure = {0};
    session.query(
        Sql.of("SELECT {}{}", aggregate, rows),
        Fetch.whole(session.driver(), call),
        row -> {
          figure[0] = row.results().getLong(1);
          return true;
        });
    return figure[0];
  }

  @Override
  public void feedGroups(GroupQuery groups, Consumer<@Nullable Object[]> sink) throws SQLException {
    GroupFetch.feed(
        groups,
        dialect,
        sink,
        (trial, target) -> {
          GroupSql sql =
              new GroupSql(
                  groups,
                  rowsThatMeet(groups.conditions(), groups.grouping().expressions()),
                  query.zone(),
                  expressions,
                  dialect,
                  trial);
          Fetch fetch = GroupFetch.of(groups, trial, session.driver(), call);
          session.query(
              sql.statement(),
              fetch,
              row -> {
                @Nullable Object[] cells = sql.read(row);
                measure(row, cells, fetch);
                target.accept(cells);
                return true;
              });
        });
  }

  @Override
  public void close() {
    session.close();
  }
}
