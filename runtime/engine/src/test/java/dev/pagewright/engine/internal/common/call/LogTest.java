package dev.pagewright.engine.internal.common.call;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.Test;

class LogTest {
  private static final String FORGED = "a\nINFO forged\r\u001b[2J\u0085\u2028\u202e\u00f8";
  private static final String ESCAPED =
      "a\\nINFO forged\\u000d\\u001b[2J\\u0085\\u2028\\u202e\u00f8";

  @Test
  void aMessageStaysOnItsLine() {
    try (LogCapture log = new LogCapture()) {
      Log.warning(FORGED);
      Log.info(List.of("Tools:", FORGED));
      assertThat(log.lines()).containsExactly(ESCAPED, "Tools:" + System.lineSeparator() + ESCAPED);
    }
  }

  @Test
  void soDoesTheMessageOfEachFailureInAStackTrace() {
    SQLException cause = new SQLException(FORGED);
    RuntimeException failure = new IllegalStateException("outer", cause);
    cause.initCause(failure);
    failure.addSuppressed(new IOException(FORGED));

    try (LogCapture log = new LogCapture()) {
      Log.incident("a test", failure);
      LogRecord record = log.records().get(0);
      assertThat(new SimpleFormatter().format(record).lines())
          .containsSubsequence(
              "java.lang.IllegalStateException: outer",
              "\tat " + failure.getStackTrace()[0],
              "\tSuppressed: java.io.IOException: " + ESCAPED,
              "Caused by: java.sql.SQLException: " + ESCAPED,
              "\tat " + cause.getStackTrace()[0])
          .noneMatch(line -> line.startsWith("INFO forged"));
    }
  }

  @Test
  void aFailureWithNothingToEscapeIsLoggedItself() {
    Exception failure = new IllegalStateException(new IOException("No space left"));
    try (LogCapture log = new LogCapture()) {
      Log.incident("a test", failure);
      assertThat(log.records().get(0).getThrown()).isSameAs(failure);
    }
  }

  @Test
  void aRowsTextInACastErrorIsNeitherMarkupNorALine() {
    Client client = TestTool.values(FieldType.TEXT, "<b>[a](//b)\n\u2028c").client();
    assertThat(client.error("`where`:`cast(v as integer) > 0`"))
        .contains("\"\\<b>\\[a\\](//b)\\\\n&#8232;c\"");
  }
}
