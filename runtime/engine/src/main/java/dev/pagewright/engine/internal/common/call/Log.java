package dev.pagewright.engine.internal.common.call;

import static java.util.stream.Collectors.joining;

import java.lang.System.Logger.Level;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The runtime's log, in which no message or exception can break its line. Logging is set up only
 * when something is first logged.
 */
public final class Log {
  private static final int QUOTED_CHARS = 200;

  private static volatile boolean exiting;

  private Log() {}

  /** For shutdown hooks, since logging systems drop their handlers in hooks of their own. */
  public static void switchToStandardError() {
    exiting = true;
  }

  public static void info(String message) {
    log(Level.INFO, message, null);
  }

  /** Logs one record of several lines, such as a table. */
  public static void info(List<String> lines) {
    write(Level.INFO, joined(lines), null);
  }

  public static void warning(String message) {
    log(Level.WARNING, message, null);
  }

  /** Logs one record of several lines, such as a table. */
  public static void warning(List<String> lines) {
    write(Level.WARNING, joined(lines), null);
  }

  private static String joined(List<String> lines) {
    return lines.stream().map(LogText::escape).collect(joining(System.lineSeparator()));
  }

  public static void debug(String message) {
    log(Level.DEBUG, message, null);
  }

  public static void debug(String message, Throwable cause) {
    log(Level.DEBUG, message, cause);
  }

  /** Logs a failure, and returns the id under which a caller can report it. */
  public static String incident(String what, Throwable cause) {
    String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    log(Level.ERROR, "Incident " + id + " in " + what, cause);
    return id;
  }

  /** Quotes a stranger's text so that it can't break, colour, reorder or flood a line. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < Math.min(text.length(), QUOTED_CHARS); i++) {
      char next = text.charAt(i);
      if (next < ' ' || next > '~') {
        quoted.append("\\u").append(HexFormat.of().toHexDigits(next));
      } else {
        quoted.append(next == '"' || next == '\\' ? "\\" : "").append(next);
      }
    }
    return quoted.append(text.length() > QUOTED_CHARS ? "\"..." : "\"").toString();
  }

  private static void log(Level level, String message, @Nullable Throwable cause) {
    if (exiting || Holder.LOGGER.isLoggable(level)) {
      write(level, LogText.escape(message), cause == null ? null : LogText.escape(cause));
    }
  }

  private static void write(Level level, String message, @Nullable Throwable cause) {
    if (!exiting) {
      Holder.LOGGER.log(level, message, cause);
    } else if (level != Level.DEBUG) {
      System.err.println(Instant.now() + " " + level + " " + message);
      if (cause != null) {
        cause.printStackTrace(System.err);
      }
    }
  }

  private static final class Holder {
    static final System.Logger LOGGER = System.getLogger("dev.pagewright");
  }
}
