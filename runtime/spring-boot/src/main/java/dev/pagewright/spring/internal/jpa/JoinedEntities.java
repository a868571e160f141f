package dev.pagewright.spring.internal.jpa;

import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.render.JoinedRows;
import dev.pagewright.sql.internal.render.PushedFields;
import java.util.List;

/** A tool's entities within another tool's query. {@link Criteria} builds what this describes. */
record JoinedEntities(Specified<?> rows, EntityFields fields, JpaStore<?> store)
    implements JoinedRows {
  /** Only a figure over a list needs it, and a look-up has the database group that list too. */
  @Override
  public Sql subquery() {
    throw new NotPushedException("JPA groups a list in a statement of its own");
  }

  @Override
  public PushedFields fieldsAs(String alias) {
    return fields.as(alias);
  }

  @Override
  public boolean has(String alias, Sql condition, List<Sql> twiceIn) {
    return store.has(alias, condition, twiceIn);
  }

  @Override
  public Sql joined(String alias, Sql on, boolean isOuter) {
    return Sql.value(new Criteria.Join(rows, fields::attributesInUse, alias, on, isOuter));
  }

  @Override
  public Sql exists(String alias, Sql joins, Sql condition) {
    return Sql.of("EXISTS {}", Sql.value(new Criteria.Nested(rows, alias, joins, condition)));
  }
}
