/** The MCP server: stdio, HTTP, authentication and commands. */
// The charts are built later, and Reactor, which the SDK builds on, has no descriptor.
@SuppressWarnings({"module", "requires-automatic"})
module dev.pagewright.runtime {
  requires transitive dev.pagewright.api;
  requires transitive io.modelcontextprotocol.sdk.mcp;
  requires transitive tools.jackson.databind;
  requires dev.pagewright.engine;
  requires info.picocli;
  requires java.management;
  requires org.reactivestreams;
  requires reactor.core;
  requires static java.logging;
  requires static com.nimbusds.jose.jwt;
  requires static jakarta.servlet;
  requires static org.eclipse.jetty.ee11.servlet;

  exports dev.pagewright.server.internal.view to
      dev.pagewright.charts;

  uses dev.pagewright.server.internal.view.View;

  provides dev.pagewright.runtime.internal.ServerProvider with
      dev.pagewright.server.internal.cli.Main;
  provides dev.pagewright.runtime.internal.ServletProvider with
      dev.pagewright.server.internal.http.ServletService;
}
