/** Reads rows, runs a plan, and writes pages, aggregates and exports. */
// The modules that it exports to are built later, and fastexcel needs the automatic opczip too.
@SuppressWarnings({"module", "requires-automatic"})
module dev.pagewright.engine {
  requires transitive dev.pagewright.api;
  requires transitive tools.jackson.databind;
  requires java.sql;
  requires opczip;
  requires org.dhatim.fastexcel;
  requires tools.jackson.dataformat.csv;

  exports dev.pagewright.engine.internal.argument to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.call to
      dev.pagewright.runtime,
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.config to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.export to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.expression to
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.function to
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.host to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.json to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.pushdown to
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.row to
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.tool to
      dev.pagewright.runtime;

  provides dev.pagewright.runtime.internal.EngineProvider with
      dev.pagewright.engine.internal.host.EngineService;
}
