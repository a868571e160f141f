package dev.pagewright.runtime.call;

import java.lang.System.Logger.Level;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** The runtime's log. Logging is set up only when something is first logged. */
public final class Log {
  private static final System.Logger LOGGER = System.getLogger("dev.pagewright");

  private Log() {}

  public static void info(String message) {
    LOGGER.log(Level.INFO, message);
  }

  public static void warning(String message) {
    LOGGER.log(Level.WARNING, message);
  }

  public static void debug(String message, Throwable cause) {
    LOGGER.log(Level.DEBUG, message, cause);
  }

  /** Logs a failure, and returns the id under which a caller can report it. */
  public static String incident(String what, Throwable cause) {
    String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    LOGGER.log(Level.ERROR, "Incident " + id + " in " + what, cause);
    return id;
  }
}
