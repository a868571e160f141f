package dev.pagewright.benchmark.driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A fresh javac on the same sources, with the processor and without. */
final class CompileScenario {
  private static final int TOOLS_A_REPOSITORY = 5;

  private static final String ROW =
      """
      package shop;

      import java.math.BigDecimal;
      import java.time.Instant;
      import java.time.LocalDate;

      public record Order#(long id, String customer, String country, Status status,
          BigDecimal amount, int quantity, LocalDate issued, Instant updated) {
        public enum Status { OPEN, PAID, VOID }
      }
      """;

  private static final String METHOD =
      """
        private final List<Order#> orders# = new ArrayList<>();

        /**
         * Lists orders, oldest first.
         *
         * @param customer only this customer's orders
         * @param status only orders in this state
         */
        @PaginatedTool(name = "list_orders_#")
        public List<Order#> find#(
            String customer, Order#.@Nullable Status status, int offset, int limit) {
          return orders#.stream()
              .filter(order -> order.customer().equals(customer))
              .filter(order -> status == null || order.status() == status)
              .skip(offset)
              .limit(limit)
              .toList();
        }
      """;

  private static final String REPOSITORY =
      """
      package shop;

      import dev.pagewright.annotations.PaginatedTool;
      import java.util.ArrayList;
      import java.util.List;
      import org.jspecify.annotations.Nullable;

      public class Repository# {
      METHODS}
      """;

  private final Workspace workspace;

  CompileScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    Project small = new Project(workspace.size(100, 10));
    Project large = new Project(small.tools * 10);
    for (int round = 0; round < workspace.size(3, 1); round++) {
      small.measure();
      large.measure();
    }
    Table table =
        new Table("javac", "Plain (ms)", "With the processor (ms)", "Added / plain", "Target");
    small.addTo(table, Target.atMost(2));
    large.addTo(table, Target.NONE);
    table.note(
        "Ratio of the added time for ten times the tools",
        large.added() / small.added(),
        Target.atMost(10));
    return table;
  }

  private final class Project {
    final int tools;
    final Path folder;
    final List<String> sources = new ArrayList<>();
    final Samples plain = new Samples();
    final Samples processed = new Samples();

    Project(int tools) throws IOException {
      this.tools = tools;
      this.folder = workspace.emptyFolder("sources-" + tools);
      for (int first = 0; first < tools; first += TOOLS_A_REPOSITORY) {
        StringBuilder methods = new StringBuilder();
        for (int tool = first; tool < first + TOOLS_A_REPOSITORY; tool++) {
          write("Order#.java", ROW, tool);
          methods.append(numbered(METHOD, tool));
        }
        write("Repository#.java", REPOSITORY.replace("METHODS", methods), first);
      }
    }

    private void write(String name, String source, int number) throws IOException {
      sources.add(numbered(name, number));
      Files.writeString(folder.resolve(numbered(name, number)), numbered(source, number));
    }

    void measure() throws Exception {
      String jar = workspace.jarOf("driver").toString();
      plain.addMillis(javac(List.of("-cp", jar, "-proc:none"), 0));
      processed.addMillis(
          javac(List.of("-cp", jar, "-processorpath", jar), tools / TOOLS_A_REPOSITORY));
    }

    private Duration javac(List<String> options, int toolClasses) throws Exception {
      Path classes = workspace.emptyFolder("classes");
      List<String> command =
          new ArrayList<>(List.of(Workspace.jdkTool("javac"), "-d", classes.toString()));
      command.addAll(options);
      command.addAll(sources);
      long start = System.nanoTime();
      int status =
          new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start().waitFor();
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      Answers.require(status == 0, () -> "javac failed in " + folder);
      try (Stream<Path> files = Files.list(classes.resolve("shop"))) {
        long found = files.filter(file -> file.toString().endsWith("Tools.class")).count();
        Answers.require(found == toolClasses, () -> found + " tool classes, not " + toolClasses);
      }
      return time;
    }

    double added() {
      return processed.median() - plain.median();
    }

    void addTo(Table table, Target target) {
      table.add(
          Table.whole(tools) + " tools",
          added() / plain.median(),
          target,
          plain.median(),
          processed.median());
    }
  }

  private static String numbered(String template, int number) {
    return template.replace("#", Integer.toString(number));
  }
}
