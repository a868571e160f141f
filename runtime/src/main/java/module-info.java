/** What every generated tool shares: paging, aggregates, exports and the server. */
@SuppressWarnings("requires-automatic") // Reactor, which the SDK builds on, has no descriptor.
module dev.pagewright.runtime {
  requires transitive dev.pagewright.annotations;
  requires transitive io.modelcontextprotocol.sdk.mcp;
  requires transitive org.jspecify;
  requires transitive tools.jackson.databind;
  requires info.picocli;
  requires java.management;
  requires java.sql;
  requires org.reactivestreams;
  requires reactor.core;
  requires tools.jackson.dataformat.csv;
  requires static com.nimbusds.jose.jwt;
  requires static jakarta.servlet;
  requires static org.eclipse.jetty.ee11.servlet;

  exports dev.pagewright.runtime;
  exports dev.pagewright.runtime.spi;
}
