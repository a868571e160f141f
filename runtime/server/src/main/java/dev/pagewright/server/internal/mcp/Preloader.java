package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.json.Json;

/**
 * Loads the libraries that a first message needs on a second core, while the application makes its
 * repositories.
 */
public final class Preloader implements Runnable {
  private Preloader() {}

  public static void start() {
    Thread thread = new Thread(new Preloader(), "pagewright-preload");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    Json.encode(Json.readObject("{}"));
    HandshakeProtocol.preload();
  }
}
