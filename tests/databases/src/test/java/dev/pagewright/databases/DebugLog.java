package dev.pagewright.databases;

import dev.pagewright.testkit.LogCapture;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The runtime's log, down to the debug level. */
final class DebugLog implements AutoCloseable {
  private final Logger logger = Logger.getLogger("dev.pagewright");
  private final LogCapture capture = new LogCapture();

  DebugLog() {
    logger.setLevel(Level.FINE);
  }

  List<String> lines() {
    return capture.lines();
  }

  @Override
  public void close() {
    logger.setLevel(null);
    capture.close();
  }
}
