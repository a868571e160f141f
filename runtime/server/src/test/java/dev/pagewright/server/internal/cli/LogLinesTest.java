package dev.pagewright.server.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.ServerProcess;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.Test;

class LogLinesTest {
  @Test
  void writesWhatTheJdkWouldForThePattern() {
    System.setProperty(LogLines.PROPERTY, LogLines.FORMAT);
    try {
      Formatter own = new LogLines();
      Formatter jdk = new SimpleFormatter();
      LogRecord record = new LogRecord(Level.WARNING, "tool={0} 100% %n");
      record.setInstant(Instant.parse("2031-01-02T03:04:05.006789Z"));
      assertThat(own.format(record)).isEqualTo(jdk.format(record));

      record.setParameters(new Object[] {"list_items"});
      assertThat(own.format(record)).isEqualTo(jdk.format(record));

      record.setThrown(new IOException("No space left"));
      assertThat(own.format(record)).isEqualTo(jdk.format(record)).contains("No space left");
    } finally {
      System.clearProperty(LogLines.PROPERTY);
    }
  }

  @Test
  void leavesAnOperatorsFormatAlone() throws Exception {
    Map<String, String> environment =
        Map.of("JAVA_TOOL_OPTIONS", "-D" + LogLines.PROPERTY + "=[%4$s]%5$s%n");
    try (ServerProcess server = new ServerProcess(environment, jar -> true, "--http", "0")) {
      server.web().rpc(Rpc.call(1, "list_items", ""));
      assertThat(server.err.await("tool=list_items")).contains("[INFO]tool=list_items");
    }
  }
}
