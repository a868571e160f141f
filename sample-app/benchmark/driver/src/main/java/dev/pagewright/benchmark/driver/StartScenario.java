package dev.pagewright.benchmark.driver;

import dev.pagewright.benchmark.rows.Invoices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** From spawning a server to its first page. */
final class StartScenario {
  /** What sample-app/run and docs/performance.md use beside the archive. */
  private static final List<String> DOCUMENTED_FLAGS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-Xlog:disable",
          "-Xlog:all=warning:stderr",
          "-XX:+DisplayVMOutputToStderr");

  private final Workspace workspace;

  StartScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    for (Server server : Server.IN_MEMORY) {
      // This also warms the driver and the file cache.
      Files.deleteIfExists(archiveOf(server));
      start(server, documented("-XX:ArchiveClassesAtExit=" + archiveOf(server)), new Comparison());
    }
    Comparison plain = new Comparison();
    Comparison archived = new Comparison();
    for (int round = 0; round < workspace.size(31, 1); round++) {
      for (Server server : Server.inOrderOf(round)) {
        start(server, List.of(), plain);
        // With -Xshare:on, an archive that the JVM can't use is an error, not a slow start.
        start(
            server,
            documented("-Xshare:on", "-XX:SharedArchiveFile=" + archiveOf(server)),
            archived);
      }
    }
    Table table = Table.ofServers("Cold start");
    table.compare("To the first answer, no flags (ms)", plain, Target.atMost(0.4));
    table.compare("With an archive and flags (ms)", archived, Target.atMost(0.4));
    return table;
  }

  private void start(Server server, List<String> flags, Comparison millis) throws Exception {
    try (Session session = Session.open(workspace, server, flags)) {
      Reply page = session.call("list_invoices", server.jsonPage(0));
      millis.of(server).addMillis(session.spawnToLastReply());
      Answers.checkRows(page, Invoices.DEFAULT_ROWS, 0, Server.PAGE_ROWS);
    }
  }

  private static List<String> documented(String... archiveFlags) {
    return Stream.concat(DOCUMENTED_FLAGS.stream(), Stream.of(archiveFlags)).toList();
  }

  private Path archiveOf(Server server) throws IOException {
    return workspace.scratch(server.module + ".jsa");
  }
}
