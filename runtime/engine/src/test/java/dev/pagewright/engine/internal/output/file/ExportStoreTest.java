package dev.pagewright.engine.internal.output.file;

import static dev.pagewright.testkit.Client.EXPORT;
import static dev.pagewright.testkit.TestTool.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ExportStoreTest {
  private static final String JSONL = "`output`:`jsonl`";
  private static final String ID = "0123456789abcdef0123456789abcdef";

  @TempDir Path folder;

  private PagewrightServer.Builder server() {
    return TestTool.over(numbered(100)).server().exportDir(folder);
  }

  private ExportStore store() {
    return new ExportStore(
        Settings.DEFAULTS.with(ExportOptions.EXPORT_DIR, folder.toString(), "test"),
        new ServerThreads());
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  @Test
  void onlyTheOwnerCanRead() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Path file = Path.of(new Client(server()).export(JSONL).get("path").asString());
    assertThat(mode(folder)).isEqualTo("rwx------");
    assertThat(mode(file)).isEqualTo("rw-------");
    assertThat(file.getFileName().toString()).matches("[0-9a-f]{32}\\.jsonl");
  }

  @Test
  void leavesASharedFolderAsItIs() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.writeString(folder.resolve("notes.txt"), "mine");
    try (LogCapture log = new LogCapture()) {
      assertThat(new Client(server()).error(EXPORT, JSONL)).contains("could not write the file");
      assertThat(log.lines()).anyMatch(line -> line.contains("a folder of its own"));
    }
    assertThat(mode(folder)).isEqualTo("rwxr-xr-x");
  }

  @Test
  void servesNothingThatAnotherUserCouldHavePlanted(@TempDir Path elsewhere) throws IOException {
    Path file = Path.of(new Client(server()).export(JSONL).get("path").asString());
    String id = file.getFileName().toString().replace(".jsonl", "");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    assertThatThrownBy(() -> store().find(id)).hasMessageContaining("open to other users");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    assertThat(store().find(id)).isNotNull();
    Files.createSymbolicLink(file, Files.move(file, elsewhere.resolve("private")));
    assertThat(store().find(id)).as("through a link").isNull();
  }

  @Test
  void aFolderThatWasRestoredOpenIsNamedAsTheCause() throws IOException {
    Client client = new Client(server().readTool(true));
    String id = "`result_id`:" + client.export(JSONL).get("result_id");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));

    assertThat(client.error("read_tool_result", id))
        .contains("open to other users", "chmod 700")
        .doesNotContain(folder.toString());
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    assertThat(client.inJson("read_tool_result", id).get("total").asInt()).isEqualTo(100);
  }

  @Test
  void aFullFolderIsAnErrorAndKeepsNoPart() throws IOException {
    Client client = new Client(server().exportQuota(1700));
    client.export(JSONL);
    assertThat(client.error(EXPORT, JSONL))
        .contains("quota of 1700 bytes", "wait for earlier exports");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void anExpiredExportIsGoneAndMakesRoom() throws InterruptedException {
    Client client =
        new Client(server().exportLifetime(Duration.ofMillis(1)).exportQuota(1700).readTool(true));
    JsonNode first = client.export(JSONL);
    Thread.sleep(5);
    assertThat(client.error("read_tool_result", "`result_id`:" + first.get("result_id")))
        .contains("unknown or expired");
    client.export(JSONL);
    assertThat(Path.of(first.get("path").asString())).doesNotExist();
  }

  @Test
  void sweepsOnlyWhatADeadProcessLeft() throws IOException {
    ExportStore store = store();
    try (PartialExport running = store.start()) {
      running.write('x');
      Files.writeString(folder.resolve(ID + ".part"), "half");
      Files.writeString(folder.resolve(ID + ".meta"), "{\"vers");
      Files.writeString(folder.resolve("a".repeat(32) + ".csv"), "no record");
      Files.writeString(folder.resolve("b".repeat(32) + ".meta"), "{\"version\":2}");
      Files.writeString(folder.resolve("report.csv"), "not ours");
      assertThat(store.find(ID)).isNull();
      store.sweep();
      String id =
          running
              .finish("csv", new ExportFile.Origin("t", List.of(), "", List.of()), List.of(), 0)
              .id();
      assertThat(folder.toFile().list())
          .containsExactlyInAnyOrder(
              id + ".csv", id + ".meta", "b".repeat(32) + ".meta", "report.csv");
    }
  }

  @Test
  void sweepsAnExpiredExportInAFormatThatOnlyALaterReleaseWrites() throws IOException {
    ExportFile file;
    try (PartialExport export = store().start()) {
      file =
          export.finish(
              "parquet", new ExportFile.Origin("t", List.of(), "", List.of()), List.of(), 0);
    }
    Path record = folder.resolve(file.id() + ".meta");
    Files.writeString(folder.resolve(ID + ".png"), "not ours");
    store().sweep();
    assertThat(file.path()).exists();

    Files.writeString(
        record,
        Files.readString(record).replace(file.expiresAt().toString(), "2001-01-01T00:00:00Z"));
    store().sweep();
    assertThat(folder.toFile().list()).containsExactly(ID + ".png");
  }

  /** These files are as format 2 wrote them. Every later release must serve them as they are. */
  @Test
  void servesExportsOfFormat2() throws IOException {
    Files.writeString(folder.resolve(ID + ".xlsx"), "PK");
    Files.writeString(
        folder.resolve(ID + ".meta"),
        """
        {"version":2,"expires_at":"2999-01-01T00:00:00Z","format":"xlsx","tool":"list_items",\
        "owner":"","scopes":[],"fields":["id"],"count":1,"bytes":2,"sha256":"0"}""");
    store().sweep();
    assertThat(store().find(ID).path()).hasContent("PK");
  }

  /** This record is as format 3 wrote it, with the other tools that the export read. */
  @Test
  void servesExportsOfFormat3() throws IOException {
    Files.writeString(folder.resolve(ID + ".csv"), "id");
    Files.writeString(
        folder.resolve(ID + ".meta"),
        """
        {"version":3,"expires_at":"2999-01-01T00:00:00Z","format":"csv","tool":"list_items",\
        "other_tools":["list_shops"],"owner":"","scopes":["items","shops"],"fields":["id"],\
        "count":0,"bytes":2,"sha256":"0"}""");
    store().sweep();
    assertThat(store().find(ID).path()).hasContent("id");
    assertThat(store().find(ID).origin())
        .isEqualTo(
            new ExportFile.Origin(
                "list_items", List.of("list_shops"), "", List.of("items", "shops")));
  }

  /** These files are as format 1 wrote them. Every later release must serve them as they are. */
  @Test
  void servesExportsOfFormat1() throws IOException {
    Files.writeString(folder.resolve(ID + ".jsonl"), "{\"id\":1}\n");
    Files.writeString(
        folder.resolve(ID + ".meta"),
        """
        {"version":1,"expires_at":"2999-01-01T00:00:00Z","format":"jsonl","tool":"list_items",\
        "owner":"[\\"issuer\\",\\"subject\\"]","scopes":["read"],"fields":["id"],"count":1,"bytes":9,\
        "sha256":"51bc513113548e062ada62b03efea153cae2abdf46b051c551c3e62a4dfb88cf"}""");
    store().sweep();
    ExportFile file = store().find(ID);
    assertThat(file.path()).hasContent("{\"id\":1}");
    assertThat(file.fields()).containsExactly("id");
    assertThat(file.isOpenTo(new Caller("issuer", "subject", Set.of("read")))).isTrue();
    assertThat(file.isOpenTo(new Caller("issuer", "subject", Set.of()))).isFalse();
    assertThat(file.isOpenTo(new Caller("other", "subject", Set.of("read")))).isFalse();
    assertThat(file.isOpenTo(null)).isFalse();

    Files.writeString(file.path(), "{");
    assertThat(store().find(ID)).as("a file that was cut short").isNull();
  }
}
