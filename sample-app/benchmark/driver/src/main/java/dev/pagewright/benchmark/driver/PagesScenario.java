package dev.pagewright.benchmark.driver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Pages of 100 rows from warm servers, which take turns at short bursts. */
final class PagesScenario {
  private static final int DEEP = 16;
  private static final Target CPU = Target.atMost(0.4);

  private final Workspace workspace;

  PagesScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    try (PageClient pagewright = new PageClient(workspace, Server.PAGEWRIGHT, List.of());
        PageClient sdk = new PageClient(workspace, Server.SDK, List.of());
        PageClient spring = new PageClient(workspace, Server.SPRING, List.of());
        PageClient immediate = new PageClient(workspace, Server.SDK, List.of("-Dimmediate=true"))) {
      List<PageClient> clients = List.of(pagewright, sdk, spring, immediate);
      for (PageClient client : clients) {
        client.checkEveryPage();
        client.warmUp();
      }
      // The deep bursts come last, so that a peer that fails in one is not measured half warm.
      Series markdown = new Series(pagewright, PageClient.markdownCalls(PageClient.INVOICES), 1);
      Series letters = new Series(pagewright, pagewright.jsonCalls(PageClient.LETTERS), 1);
      Series letterTable = new Series(pagewright, PageClient.markdownCalls(PageClient.LETTERS), 1);
      Series sdkLetters = new Series(sdk, sdk.jsonCalls(PageClient.LETTERS), 1);
      List<Series> single = seriesOf(clients, 1);
      List<Series> deep = seriesOf(clients, DEEP);
      interleave(
          Stream.concat(single.stream(), Stream.of(markdown, letters, letterTable, sdkLetters))
              .toList());
      interleave(deep);
      pagewright.checkEveryPage();

      Table table =
          new Table(
              "JSON pages of 100 rows",
              "Pagewright",
              "SDK",
              "Spring AI",
              "SDK, immediate",
              "Ratio to SDK",
              "Target");
      add(table, "Server CPU, one at a time (microseconds)", single, Series::cpu, CPU);
      add(table, "Server CPU, 16 deep (microseconds)", deep, Series::cpu, CPU);
      addPair(table, "in Markdown, against JSON", markdown, single.get(1));
      addPair(table, "a long text", letters, sdkLetters);
      addPair(table, "a long text in Markdown, against JSON", letterTable, sdkLetters);
      add(table, "Calls a second, one at a time", single, Series::rate, Target.atLeast(1.5));
      add(table, "Calls a second, 16 deep", deep, Series::rate, Target.atLeast(1.5));
      double[] memory = new double[clients.size()];
      for (int i = 0; i < memory.length; i++) {
        memory[i] = clients.get(i).residentMebibytes();
      }
      table.add("Resident memory afterwards (MiB)", memory[0] / memory[1], Target.NONE, memory);
      table.addText("Replies lost", clients.stream().map(PageClient::losses).toList());
      table.addText(
          "Times it stopped answering", clients.stream().map(PageClient::failures).toList());

      return table;
    }
  }

  private static List<Series> seriesOf(List<PageClient> clients, int depth) {
    return clients.stream()
        .map(client -> new Series(client, client.jsonCalls(PageClient.INVOICES), depth))
        .toList();
  }

  private void interleave(List<Series> all) throws Exception {
    List<Series> order = new ArrayList<>(all);
    for (int round = -workspace.size(2, 1); round < workspace.size(7, 1); round++) {
      for (Series series : order) {
        // Rounds before the first only warm up.
        (round < 0 ? new Series(series.client(), series.calls(), series.depth()) : series).burst();
      }
      Collections.rotate(order, 1);
    }
  }

  private static void addPair(Table table, String name, Series own, Series sdk) {
    double ownCpu = own.cpu().median();
    double sdkCpu = sdk.cpu().median();
    table.add(
        "Server CPU, " + name + " (microseconds)",
        ownCpu / sdkCpu,
        CPU,
        ownCpu,
        sdkCpu,
        Double.NaN,
        Double.NaN);
  }

  private static void add(
      Table table,
      String name,
      List<Series> all,
      Function<Series, Samples> measure,
      Target target) {
    double[] medians = all.stream().map(measure).mapToDouble(Samples::median).toArray();
    table.add(name, medians[0] / medians[1], target, medians);
  }

  private record Series(
      PageClient client, List<String> calls, int depth, Samples cpu, Samples rate) {
    Series(PageClient client, List<String> calls, int depth) {
      this(client, calls, depth, new Samples(), new Samples());
    }

    void burst() throws Exception {
      client.burst(calls, depth, cpu, rate);
    }
  }
}
