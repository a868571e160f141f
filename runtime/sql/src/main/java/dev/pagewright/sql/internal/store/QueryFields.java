package dev.pagewright.sql.internal.store;

import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.SqlColumn;
import dev.pagewright.sql.internal.render.PushedFields;
import dev.pagewright.sql.internal.render.StoredField;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The fields that a {@code SqlQuery} pushes down, among the columns of its statement. */
final class QueryFields implements PushedFields {
  private final Map<String, FieldColumn> plain;
  private final Map<String, SqlColumn> columns;
  private final Set<String> promised = new HashSet<>();

  private final Dialect dialect;
  private final ToLongFunction<Sql> figure;

  /** Both outcomes are kept, as finding one may cost a statement. */
  private final Map<String, StoredField> found = new HashMap<>();

  private final Map<String, NotPushedException> refused = new HashMap<>();
  private final @Nullable ZoneId zone;

  QueryFields(
      UserQuery query,
      Map<String, FieldColumn> plain,
      Columns exposed,
      Map<String, SqlColumn> columns,
      Dialect dialect,
      ToLongFunction<Sql> figure) {
    this.plain = plain;
    this.columns = columns;
    this.dialect = dialect;
    this.figure = figure;
    for (String name : query.pushed()) {
      promised.add(PushDownNames.fieldOf(name, exposed));
    }

    this.zone = query.zone();
  }

  @Override
  public @Nullable ZoneId zone() {
    return zone;
  }

  @Override
  public StoredField find(String path) {
    NotPushedException refusal = refused.get(path);
    if (refusal != null) {
      throw refusal;
    }
    try {
      return found.computeIfAbsent(path, this::lookUp);
    } catch (NotPushedException e) {
      refused.put(path, e);
      throw e;
    }
  }

  private StoredField lookUp(String path) {
    FieldColumn field = plain.get(path);
    if (field == null) {
      throw new NotPushedException(
          path + " is nested, has a mask or a conversion, or is of a type that is never pushed");
    }
    if (!promised.contains(path) && !field.isUnchanged().getAsBoolean()) {
      throw new NotPushedException(
          path + " is not named in pushDown, and a mapper, constructor or accessor may change it");
    }
    SqlColumn column = columns.get(field.name());
    if (column == null) {
      throw new NotPushedException("the query has no column " + field.name());
    }
    Sql name = nameOf(column);
    return new StoredField(
        dialect.surveyed(column, name, field.type(), figure), name, field.type());
  }

  Sql nameOf(SqlColumn column) {
    return nameOf(column, "q");
  }

  private Sql nameOf(SqlColumn column, String alias) {
    return new Sql(alias + "." + dialect.quote(column.label()), List.of());
  }

  /** Returns the same fields, for a statement that has another name for the query. */
  PushedFields as(String alias) {
    return path -> {
      StoredField field = find(path);
      return new StoredField(field.column(), nameOf(field.column(), alias), field.type());
    };
  }
}
