package dev.pagewright.sql;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.source.method.StoreSource;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.sql.internal.bytecode.PlainAccess;
import dev.pagewright.sql.internal.relation.SqlRelation;
import dev.pagewright.sql.internal.store.FieldColumn;
import dev.pagewright.sql.internal.store.RowColumns;
import dev.pagewright.sql.internal.store.SqlStore;
import java.lang.reflect.Field;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/** For generated code: the columns of a tool's rows. Applications have no need of it. */
public final class SqlColumns<R> {
  private final List<String> key;
  private final Map<String, Declared> fields = new HashMap<>();
  private List<String> selected = List.of();
  private @Nullable Reader<R> reader;

  private record Declared(String column, Class<?> type, String accessor, boolean isLink) {}

  private SqlColumns(List<String> key) {
    this.key = key;
  }

  /** Starts with the columns of the unique key. */
  public static <R> SqlColumns<R> withKey(String... columns) {
    return new SqlColumns<>(List.of(columns));
  }

  /** Adds an exposed field that has neither a mask nor a conversion. */
  public SqlColumns<R> field(String name, String column, String accessor, Class<?> type) {
    fields.put(name, new Declared(column, type, accessor, false));
    return this;
  }

  /** Adds a hidden field that a relation is matched on. */
  public SqlColumns<R> link(String name, String column, String accessor, Class<?> type) {
    fields.put(name, new Declared(column, type, accessor, true));
    return this;
  }

  /** Names the columns that the {@linkplain #reader reader} reads, so that no other is fetched. */
  public SqlColumns<R> selecting(String... columns) {
    selected = List.of(columns);
    return this;
  }

  /** Sets how a row is read if the query has no mapper. */
  public SqlColumns<R> reader(Reader<R> record) {
    reader = record;
    return this;
  }

  /** Returns a method's result as a source of rows. */
  public Query.Source<R> sourceOf(SqlQuery<R> returned) {
    requireNonNull(
        returned, "The tool's method returned null; return a query without rows instead");
    List<String> read = returned.mapper == null ? selected : List.of();
    return (StoreSource<R>)
        request ->
            new SqlRelation<>(
                SqlStore.open(
                    returned.query,
                    new RowColumns<>(
                        key,
                        columnsOf(returned, request.type().rowClass()),
                        read,
                        rowsOf(returned)),
                    request.type(),
                    request.width(),
                    request.call()),
                request);
  }

  private Map<String, FieldColumn> columnsOf(SqlQuery<R> returned, Class<?> row) {
    Map<String, FieldColumn> columns = new HashMap<>();
    fields.forEach(
        (name, field) ->
            columns.put(
                name,
                new FieldColumn(
                    field.column(),
                    field.type(),
                    field.isLink(),
                    () -> returned.mapper == null && isUnchanged(row, field))));
    return columns;
  }

  private static boolean isUnchanged(Class<?> row, Declared field) {
    Field component = row.isRecord() ? PlainAccess.fieldBehind(row, field.accessor()) : null;
    // An accessor may give another component than its own.
    return component != null
        && component.getName().replace("_", "").equalsIgnoreCase(field.column().replace("_", ""))
        && PlainAccess.isKeptByConstructor(row, component);
  }

  private RowColumns.Reader<R> rowsOf(SqlQuery<R> returned) {
    SqlQuery.RowMapper<R> mapper = returned.mapper;
    if (mapper != null) {
      return row -> mapper.map(row.results());
    }
    Reader<R> record = reader;
    if (record == null) {
      throw new ToolException(
          "The tool's rows are no record of plain values, so its developer must give the SqlQuery a mapper, with map.");
    }
    ZoneId zone = returned.query.zone();
    return row ->
        record.read(
            new Row() {
              @Override
              @NullUnmarked
              public <T> T get(String column, Class<T> type) {
                return row.get(column, type, zone);
              }
            });
  }

  /** Makes a record. */
  @FunctionalInterface
  public interface Reader<R> {
    R read(Row row) throws SQLException;
  }

  /** The columns of one row. */
  @FunctionalInterface
  public interface Row {
    /** Returns a column as a type. It is null only for SQL's null, which fails for a primitive. */
    @NullUnmarked
    <T> T get(String column, Class<T> type) throws SQLException;
  }
}
