package dev.pagewright.runtime;

import dev.pagewright.runtime.http.JettyServer;
import dev.pagewright.runtime.testing.LogCapture;
import dev.pagewright.runtime.testing.Web;
import java.net.InetSocketAddress;

/** A server on a free loopback port, with its log captured. */
public final class Served {
  public final LogCapture log = new LogCapture();
  public final Web web;
  private final JettyServer jetty;

  public Served(PagewrightServer.Builder server) throws Exception {
    try {
      jetty =
          JettyServer.start(
              server.build().spec(), InetSocketAddress.createUnresolved("127.0.0.1", 0));
    } catch (RuntimeException e) {
      log.close();
      throw e;
    }
    web = new Web(jetty.url());
  }

  public void stop() throws Exception {
    jetty.stop();
    log.close();
  }
}
