package dev.pagewright.server.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.server.testing.ServerProcess;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A shell makes the bytes, since this JVM would encode them in its own locale. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class UndecodableTextTest {
  private static ServerProcess run(String locale, String octal, String line) throws IOException {
    String script = "T=$(printf 'M" + octal + "ller'); " + line.replace("APP", "\"$@\"");
    return new ServerProcess(
        List.of("sh", "-c", script, "sh"), Map.of("LC_ALL", locale), jar -> true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      C       | \\303\\274 | APP call list_items where=id=$T         | "where=id=M??ller"
      C       | \\303\\274 | APP --export-dir /tmp/$T tools          | "/tmp/M??ller"
      C       | \\303\\274 | PAGEWRIGHT_SECRET=hunter2$T APP tools   | PAGEWRIGHT_SECRET
      C.UTF-8 | \\374      | APP call list_items where=id=$T         | "where=id=M?ller"
      C.UTF-8 | \\374      | PAGEWRIGHT_ALLOWED_HOST=$T APP tools    | PAGEWRIGHT_ALLOWED_HOST
      """)
  void textThatTheLocaleCannotDecodeIsAnError(
      String locale, String octal, String line, String named) throws Exception {
    try (ServerProcess process = run(locale, octal, line)) {
      assertThat(process.exitStatus()).isEqualTo(2);
      assertThat(process.err.rest())
          .contains(named + " has bytes that Java could not decode", "LC_ALL=C.UTF-8")
          .doesNotContain("hunter2");
      assertThat(process.out.rest()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"\\303\\274, M\u00fcller", "\\357\\277\\275, M\ufffdller"})
  void underTheAdvisedLocaleTextArrivesAsTyped(String octal, String text) throws Exception {
    try (ServerProcess process =
        run("C.UTF-8", octal, "PAGEWRIGHT_SECRET=$T APP call list_items limit=$T")) {
      assertThat(process.out.rest()).contains(text);
    }
  }
}
