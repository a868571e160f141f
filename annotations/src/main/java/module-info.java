/** The annotations that turn a repository method into MCP tools. */
@SuppressWarnings("module") // The modules that see the internal package are compiled after this.
module dev.pagewright.annotations {
  requires static org.jspecify;

  exports dev.pagewright.annotations;
  exports dev.pagewright.annotations.internal to
      dev.pagewright.api,
      dev.pagewright.engine,
      dev.pagewright.processor,
      dev.pagewright.sql;
}
