/** Reads text into a typed plan, and runs it over rows or in a database. */
@SuppressWarnings("module") // The modules that it exports to are built later.
module dev.pagewright.query {
  requires transitive dev.pagewright.api;
  requires java.sql;

  exports dev.pagewright.query.internal.evaluate to
      dev.pagewright.engine;
  exports dev.pagewright.query.internal.expression to
      dev.pagewright.engine,
      dev.pagewright.sql;
  exports dev.pagewright.query.internal.function to
      dev.pagewright.engine,
      dev.pagewright.sql;
  exports dev.pagewright.query.internal.language to
      dev.pagewright.engine;
  exports dev.pagewright.query.internal.plan to
      dev.pagewright.engine,
      dev.pagewright.processor;
  exports dev.pagewright.query.internal.pushdown to
      dev.pagewright.sql;
  exports dev.pagewright.query.internal.row to
      dev.pagewright.engine,
      dev.pagewright.processor,
      dev.pagewright.sql;
  exports dev.pagewright.query.internal.run to
      dev.pagewright.engine;
  exports dev.pagewright.query.internal.store to
      dev.pagewright.engine,
      dev.pagewright.processor,
      dev.pagewright.sql;
  exports dev.pagewright.query.internal.syntax to
      dev.pagewright.engine;
  exports dev.pagewright.query.internal.text to
      dev.pagewright.engine,
      dev.pagewright.processor,
      dev.pagewright.runtime,
      dev.pagewright.sql;
  exports dev.pagewright.query.internal.value to
      dev.pagewright.engine,
      dev.pagewright.sql;
}
