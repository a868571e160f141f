/** Reads rows, runs a plan, and writes pages, aggregates and exports. */
// The modules that it exports to are built later, and fastexcel needs the automatic opczip too.
@SuppressWarnings({"module", "requires-automatic"})
module dev.pagewright.engine {
  requires transitive dev.pagewright.api;
  requires transitive dev.pagewright.query;
  requires transitive tools.jackson.databind;
  requires java.sql;
  requires opczip;
  requires org.dhatim.fastexcel;
  requires tools.jackson.dataformat.csv;

  exports dev.pagewright.engine.internal.common.call to
      dev.pagewright.runtime,
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.common.config to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.common.json to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.common.memory to
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.output.answer to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.output.file to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.source.method to
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.source.row to
      dev.pagewright.sql;
  exports dev.pagewright.engine.internal.tool.argument to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.tool.call to
      dev.pagewright.runtime;
  exports dev.pagewright.engine.internal.tool.host to
      dev.pagewright.runtime;

  provides dev.pagewright.runtime.internal.EngineProvider with
      dev.pagewright.engine.internal.tool.host.EngineService;
}
