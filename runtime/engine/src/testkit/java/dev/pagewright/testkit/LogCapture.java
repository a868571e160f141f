package dev.pagewright.testkit;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects the runtime's log instead of printing it. */
public final class LogCapture extends Handler implements AutoCloseable {
  private final Logger logger = Logger.getLogger("dev.pagewright");
  private final Queue<LogRecord> records = new ArrayDeque<>();

  public LogCapture() {
    logger.addHandler(this);
    logger.setUseParentHandlers(false);
  }

  /** Returns the last thousand records, each with its exception. */
  public synchronized List<String> lines() {
    return records.stream()
        .map(
            record ->
                record.getMessage() + (record.getThrown() == null ? "" : " " + record.getThrown()))
        .toList();
  }

  public synchronized List<LogRecord> records() {
    return List.copyOf(records);
  }

  @Override
  public synchronized void publish(LogRecord record) {
    records.add(record);
    if (records.size() > 1000) {
      records.remove();
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {
    logger.removeHandler(this);
    logger.setUseParentHandlers(true);
  }
}
