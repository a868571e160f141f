package dev.pagewright.benchmark.driver;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark's command line. A wrong answer fails the run; a missed target is only shown. */
@Command(
    name = "sample-app/benchmark/run",
    description = "Measures Pagewright against the MCP Java SDK and Spring AI.")
public final class Main implements Callable<Integer> {
  private enum Name {
    START,
    PAGES,
    BULK,
    SCALE,
    QUESTIONS,
    RELATED,
    DATABASE,
    TPCH,
    HTTP,
    GUEST,
    COMPILE
  }

  @Parameters(
      paramLabel = "SCENARIO",
      description =
          "start, pages, bulk, scale, questions, related, database, tpch, http, guest or compile. By default all.")
  List<Name> names = new ArrayList<>();

  @Option(names = "--quick", description = "One short round, on fewer rows: checks, but no proof.")
  boolean quick;

  @Option(names = "--help", usageHelp = true, description = "Show this text.")
  boolean help;

  public static void main(String[] args) {
    // Servers that outlive a failed or interrupted run would spoil the next one.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly)));
    System.exit(
        new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    System.out.printf(
        "Java %s, %s %s, %d cores%s%n",
        Runtime.version(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors(),
        quick ? "; a quick run, too short to judge the targets by" : "");
    Workspace workspace = new Workspace(Path.of(System.getProperty("benchmark.home", ".")), quick);
    for (Name name : names.isEmpty() ? List.of(Name.values()) : names) {
      System.err.println("Running " + name.name().toLowerCase(Locale.ROOT));
      Table table =
          switch (name) {
            case START -> new StartScenario(workspace).run();
            case PAGES -> new PagesScenario(workspace).run();
            case BULK -> new BulkScenario(workspace).run();
            case SCALE -> new ScaleScenario(workspace).run();
            case QUESTIONS -> new QuestionsScenario(workspace).run();
            case DATABASE -> new DatabaseScenario(workspace).run();
            case RELATED -> new RelatedScenario(workspace).run();
            case TPCH -> new TpchScenario(workspace).run();
            case HTTP -> new HttpScenario(workspace).run();
            case GUEST -> new GuestScenario(workspace).run();
            case COMPILE -> new CompileScenario(workspace).run();
          };
      System.out.print("\n" + table);
    }
    return 0;
  }
}
