package dev.pagewright.server;

import static dev.pagewright.testkit.Client.EXPORT;
import static dev.pagewright.testkit.TestTool.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An export that can't be written names the cause, but no path of the server. */
@Tag("slow")
class DiskFailuresTest {
  private static final String JSONL = "`output`:`jsonl`";
  private static final Path SETPRIV = Path.of("/usr/bin/setpriv");
  private static final int NOBODY = 65534;

  @TempDir Path folder;

  private String error(TestTool tool, Path exports) {
    try (LogCapture log = new LogCapture()) {
      String error = new Client(tool.server().exportDir(exports)).error(EXPORT, JSONL);
      assertThat(log.lines()).anyMatch(line -> line.contains(exports.toString()));
      assertThat(error).contains("--export-dir").doesNotContain(folder.toString(), "full");
      return error;
    }
  }

  private String errorOfProcess(List<String> through, String tool, String arguments)
      throws Exception {
    try (ServerProcess server =
        new ServerProcess(
            through, Map.of("PAGEWRIGHT_EXPORT_DIR", folder.toString()), jar -> true)) {
      return Rpc.text(server.ask(Rpc.call(1, tool, arguments)));
    }
  }

  private static boolean isRoot() {
    return System.getProperty("user.name").equals("root");
  }

  /** Root writes anywhere, unless it gives up that power. */
  private static List<String> withoutPowers() {
    if (!isRoot()) {
      return List.of();
    }
    assumeTrue(Files.isExecutable(SETPRIV));
    return List.of(SETPRIV.toString(), "--bounding-set=-all", "--inh-caps=-all");
  }

  @ParameterizedTest
  @ValueSource(strings = {"r-x------", "r-xr-xr-x"})
  void aReadOnlyFolder(String mode) throws Exception {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString(mode));

    assertThat(errorOfProcess(withoutPowers(), "list_items_export", JSONL))
        .contains("may not write", "--export-dir")
        .doesNotContain("full");
  }

  @ParameterizedTest
  @CsvSource({
    "rwx------, may not write",
    "rwxr-xr-x, may not write",
    "rwxrwxrwx, the server's own"
  })
  void aFolderOfAnotherUser(String mode, String cause) throws Exception {
    assumeTrue(isRoot(), "only root can give a folder away");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString(mode));
    Files.setAttribute(folder, "unix:uid", NOBODY);

    assertThat(errorOfProcess(withoutPowers(), "list_items_export", JSONL))
        .contains(cause, "--export-dir")
        .doesNotContain("full");
  }

  @Test
  void aLimitOnTheSizeOfFiles() throws Exception {
    List<String> limited = List.of("sh", "-c", "ulimit -f 2000 && LC_ALL=C exec \"$@\"", "sh");

    assertThat(errorOfProcess(limited, "endless_export", JSONL + ",`millis`:0"))
        .contains("File too large");
  }

  @Test
  void aFileInPlaceOfTheFolder() throws IOException {
    Path file = Files.createFile(folder.resolve("exports"));

    assertThat(error(TestTool.over(numbered(1)), file)).contains("a file, not a folder");
  }

  @Test
  void aFolderThatOthersShare() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.createFile(folder.resolve("notes.txt"));

    assertThat(error(TestTool.over(numbered(1)), folder)).contains("open to other users");
  }

  @Test
  void aFolderThatIsRemovedDuringTheExport() {
    Path exports = folder.resolve("exports");
    TestTool removing =
        TestTool.of(
            Query.whole(
                () -> {
                  for (File file : exports.toFile().listFiles()) {
                    Files.delete(file.toPath());
                  }
                  Files.delete(exports);
                  return Batch.of(numbered(1));
                }));

    assertThat(error(removing, exports)).contains("removed");
  }
}
