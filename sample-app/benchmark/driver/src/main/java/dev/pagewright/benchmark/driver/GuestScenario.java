package dev.pagewright.benchmark.driver;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** What an application's own users notice while many callers send its tools the heaviest calls. */
final class GuestScenario {
  private static final int CALLERS = 64;
  private static final int USERS = 4;
  private static final int DOCUMENTS = 2500;
  private static final int BILLS = 1_000_000;

  /** With Spring Boot's and Hibernate's own objects, this makes about 153 MiB. */
  private static final int OWN_MIB = 126;

  private static final List<Question> QUESTIONS =
      List.of(
          new Question("Slow pages", "list_slowly", "", "/count", 10),
          new Question("Pages of 5 MB", "list_texts", "`limit`:50", "/count", 50),
          new Question("Pages of 5 MB, by JPA", "list_entities", "`limit`:50", "/count", 50),
          new Question(
              "Counts beside a wide column",
              "list_titles_aggregate",
              "`where`:[`length(title) > 0`]",
              "/items/0/row_count",
              DOCUMENTS),
          new Question(
              "Counts of 250 MB, by JPA",
              "list_entities_aggregate",
              "",
              "/items/0/row_count",
              DOCUMENTS),
          new Question(
              "Sorts of 50 MB",
              "list_texts",
              "`sort`:`-title`,`offset`:500,`limit`:1",
              "/count",
              1),
          new Question(
              "Groups of 250 MB",
              "list_texts_aggregate",
              "`group_by`:[`body`],`limit`:1",
              "/total",
              DOCUMENTS),
          new Question(
              "Aggregates of 90,000 groups",
              "list_bills_aggregate",
              "`where`:[`id <= 90000`],`group_by`:[`lower(notes)`],`sum`:[`amount`,`tax`],`limit`:1",
              "/total",
              90_000));

  private final Workspace workspace;
  private final Duration time;

  /** A call, with a figure of its right answer. A backtick stands for a double quote. */
  private record Question(String name, String tool, String arguments, String pointer, int figure) {}

  private enum Outcome {
    ANSWERED,
    BUSY,
    NO_ROOM
  }

  private record Tally(Question question, Outcome outcome) {}

  GuestScenario(Workspace workspace) {
    this.workspace = workspace;
    this.time = Duration.ofSeconds(workspace.size(120, 20));
  }

  Table run() throws Exception {
    System.setProperty("http.maxConnections", Integer.toString(2 * CALLERS));
    List<Run> runs = new ArrayList<>();
    try (BillTable bills = new BillTable(workspace.size(BILLS, 100_000))) {
      bills.execute(
          """
          create unlogged table document as
          select id, 'Title ' || id as title, rpad(id::text, 100000, 'x') as body
          from generate_series(1::bigint, %d) id;
          alter table document add primary key (id); analyze document
          """
              .formatted(DOCUMENTS));
      for (int own : List.of(0, OWN_MIB)) {
        try (HttpServerProcess server =
            new HttpServerProcess(
                workspace, Server.HOST, bills, "-DownMiB=" + own, "-XX:+ExitOnOutOfMemoryError")) {
          Run run = new Run(server);
          run.measure();
          runs.add(run);
        }
      }
    }
    Table table = new Table("A guest, " + CALLERS + " callers", "Empty heap", "Full heap");
    add(table, "Live heap before (MiB)", runs, run -> Table.whole(run.liveBefore));
    add(table, "Live heap afterwards (MiB)", runs, run -> Table.whole(run.liveAfter));
    add(table, "Own requests", runs, run -> Table.whole(run.millis.size()));
    add(table, "Own errors", runs, run -> Table.whole(run.errors.doubleValue()));
    add(
        table,
        "Fewest idle connections that one found",
        runs,
        run -> Table.whole(run.idle.percentile(0)));
    add(table, "Median (ms)", runs, run -> Table.whole(run.millis.median()));
    add(table, "99th percentile (ms)", runs, run -> Table.whole(run.millis.percentile(0.99)));
    add(table, "Slowest (ms)", runs, run -> Table.whole(run.millis.percentile(1)));
    for (Question question : QUESTIONS) {
      add(table, question.name(), runs, run -> run.outcomesOf(question));
    }
    table.note("Calls are given as answered / told \"busy\" / refused for lack of memory.");
    boolean met =
        runs.stream().allMatch(run -> run.errors.sum() == 0 && run.idle.percentile(0) > 0);
    table.note("No own error, and no wait for a connection: " + (met ? "met." : "MISSED."));
    return table;
  }

  private static void add(Table table, String measure, List<Run> runs, Function<Run, String> cell) {
    table.addText(measure, runs.stream().map(cell).toList());
  }

  private final class Run {
    final Samples millis = new Samples();
    final Samples idle = new Samples();
    final LongAdder errors = new LongAdder();
    double liveBefore;
    double liveAfter;
    private final HttpServerProcess server;
    private final Map<Tally, Integer> tallies = new ConcurrentHashMap<>();

    Run(HttpServerProcess server) {
      this.server = server;
    }

    void measure() throws Exception {
      server.get("/bill");
      liveBefore = Processes.liveMebibytes(server.process);
      List<Callable<Void>> clients = new ArrayList<>();
      for (int i = 0; i < CALLERS; i++) {
        Random random = new Random(i);
        clients.add(repeating(() -> ask(QUESTIONS.get(random.nextInt(QUESTIONS.size())))));
      }
      for (int i = 0; i < USERS; i++) {
        clients.add(repeating(this::visit));
      }
      ExecutorService threads = Executors.newCachedThreadPool();
      try {
        List<Future<Void>> ended = threads.invokeAll(clients);
        Answers.require(server.process.isAlive(), () -> "The application ran out of memory");
        for (Future<Void> client : ended) {
          client.get();
        }
      } finally {
        threads.shutdownNow();
      }
      liveAfter = Processes.liveMebibytes(server.process);
    }

    /** Takes a step that returns how long to pause after it. */
    private Callable<Void> repeating(Callable<Duration> step) {
      return () -> {
        long start = System.nanoTime();
        while (System.nanoTime() - start < time.toNanos()) {
          Thread.sleep(step.call().toMillis());
        }
        return null;
      };
    }

    private Duration visit() {
      long start = System.nanoTime();
      try {
        JsonNode answer = Answers.JSON.readTree(server.get("/bill"));
        millis.addMillis(Duration.ofNanos(System.nanoTime() - start));
        Answers.requireEqual("The customer", answer.required("customer").asString(), "Customer 7");
        idle.add(answer.required("idleConnections").asInt());
      } catch (IOException e) {
        System.err.println(e);
        errors.increment();
      }
      return Duration.ofMillis(20);
    }

    private Duration ask(Question question) throws IOException {
      String more = question.arguments().isEmpty() ? "" : "," + question.arguments();
      String arguments = ("{`response_format`:`json`" + more + "}").replace('`', '"');
      Reply reply = new Reply(server.call(question.tool(), arguments), Duration.ZERO);
      Outcome outcome = outcomeOf(question, reply.result());
      tallies.merge(new Tally(question, outcome), 1, Integer::sum);
      // Far sooner than it was told.
      return Duration.ofMillis(outcome == Outcome.BUSY ? 200 : 0);
    }

    private Outcome outcomeOf(Question question, JsonNode result) {
      String text = result.requiredAt("/content/0/text").asString();
      if (!result.path("isError").asBoolean(false)) {
        JsonNode figure = Answers.JSON.readTree(text).requiredAt(question.pointer());
        Answers.requireEqual(question.name(), figure.asInt(), question.figure());
        return Outcome.ANSWERED;
      }
      Answers.require(
          text.contains("is busy") || text.contains("Beside the application"),
          () -> question.name() + " failed: " + text);
      return text.contains("is busy") ? Outcome.BUSY : Outcome.NO_ROOM;
    }

    String outcomesOf(Question question) {
      List<String> counts = new ArrayList<>();
      for (Outcome outcome : Outcome.values()) {
        counts.add(Table.whole(tallies.getOrDefault(new Tally(question, outcome), 0)));
      }
      return String.join(" / ", counts);
    }
  }
}
