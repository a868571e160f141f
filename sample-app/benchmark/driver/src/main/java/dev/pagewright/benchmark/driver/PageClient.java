package dev.pagewright.benchmark.driver;

import dev.pagewright.benchmark.rows.Invoices;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Loads one server with page calls, keeps count of lost replies, and restarts it if it fails. */
final class PageClient implements AutoCloseable {
  static final String INVOICES = "list_invoices";
  static final String LETTERS = "list_letters";

  private static final int ROWS = Invoices.DEFAULT_ROWS;

  private final Server server;
  private final Workspace workspace;
  private final List<String> jvmFlags;
  private Session session;
  private long sent;
  private long lost;
  private int failures;

  PageClient(Workspace workspace, Server server, List<String> jvmFlags) throws Exception {
    this.workspace = workspace;
    this.server = server;
    this.jvmFlags = jvmFlags;

    this.session = Session.open(workspace, server, jvmFlags);
  }

  List<String> jsonCalls(String tool) {
    return everyPage(tool, server::jsonPage);
  }

  static List<String> markdownCalls(String tool) {
    return everyPage(tool, Server::markdownPage);
  }

  private static List<String> everyPage(String tool, IntFunction<String> arguments) {
    return IntStream.range(0, ROWS / Server.PAGE_ROWS)
        .mapToObj(page -> Session.toolCall(tool, arguments.apply(page * Server.PAGE_ROWS)))
        .toList();
  }

  void checkEveryPage() throws Exception {
    for (int offset = 0; offset < ROWS; offset += Server.PAGE_ROWS) {
      Answers.checkRows(
          session.call(INVOICES, server.jsonPage(offset)), ROWS, offset, Server.PAGE_ROWS);
      if (server == Server.PAGEWRIGHT) {
        Answers.checkTable(session.call(INVOICES, Server.markdownPage(offset)), ROWS, offset);
        Answers.checkLetterTable(session.call(LETTERS, Server.markdownPage(offset)), offset);
      }
      if (server != Server.SPRING) {
        Answers.checkLetters(session.call(LETTERS, server.jsonPage(offset)), offset);
      }
    }
  }

  void warmUp() throws InterruptedException {
    count(Load.run(session, jsonCalls(INVOICES), 1, Duration.ofSeconds(workspace.size(5, 1))));
  }

  /** Runs one burst. If the server fails in it, the losses count but the speed does not. */
  void burst(List<String> calls, int depth, Samples cpuMicros, Samples callsPerSecond)
      throws Exception {
    Load.Result result =
        Load.run(session, calls, depth, Duration.ofMillis(workspace.size(1000, 500)));
    count(result);
    if (session.isAlive() && result.lost() < depth) {
      cpuMicros.add(result.cpuMicrosPerCall());
      callsPerSecond.add(result.callsPerSecond());
    } else {
      failures++;
      session.close();
      session = Session.open(workspace, server, jvmFlags);
      warmUp();
    }
  }

  private void count(Load.Result result) {
    Answers.require(
        server != Server.PAGEWRIGHT || result.lost() == 0, () -> "Pagewright lost replies");
    sent += result.sent();
    lost += result.lost();
  }

  double residentMebibytes() throws IOException {
    return session.residentMebibytes();
  }

  String losses() {
    return String.format(Locale.ROOT, "%,d of %,d", lost, sent);
  }

  String failures() {
    return Integer.toString(failures);
  }

  @Override
  public void close() throws IOException {
    session.close();
  }
}
