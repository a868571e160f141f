/** Tools over a SQL query, computed in the database. */
module dev.pagewright.sql {
  requires transitive dev.pagewright.api;
  requires transitive java.sql;
  requires dev.pagewright.engine;
  requires org.objectweb.asm;

  exports dev.pagewright.sql;

  uses dev.pagewright.sql.internal.statement.ConnectionSource;
}
