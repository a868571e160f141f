/** The annotations that turn a repository method into MCP tools. */
module dev.pagewright.annotations {
  requires static org.jspecify;

  exports dev.pagewright.annotations;
}
