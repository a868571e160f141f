package dev.pagewright.benchmark.driver;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The figures of one scenario, as a Markdown table with notes below it. */
final class Table {
  private final List<List<String>> rows = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  Table(String... headings) {
    rows.add(List.of(headings));
  }

  /** Returns a table for {@link #compare}. */
  static Table ofServers(String title) {
    return new Table(title, "Pagewright", "SDK", "Spring AI", "Ratio to SDK", "Target");
  }

  void compare(String measure, Comparison comparison, Target target) {
    compare(measure, comparison.of(Server.PAGEWRIGHT), comparison, target);
  }

  /** Adds a row that sets a figure of Pagewright's against the peers' of another measure. */
  void compare(String measure, Samples pagewright, Comparison peers, Target target) {
    double own = pagewright.median();
    double sdk = peers.median(Server.SDK);
    add(measure, own / sdk, target, own, sdk, peers.median(Server.SPRING));
  }

  void add(String measure, double ratio, Target target, double... figures) {
    List<String> row = new ArrayList<>(List.of(measure));
    for (double figure : figures) {
      row.add(Double.isNaN(figure) ? "" : figure < 10 ? twoPlaces(figure) : whole(figure));
    }
    row.add(twoPlaces(ratio));
    row.add(target.verdict(ratio));
    rows.add(row);
  }

  /** Adds a row of text. Columns that it does not fill stay empty. */
  void addText(String measure, List<String> cells) {
    List<String> row = new ArrayList<>(List.of(measure));
    row.addAll(cells);
    row.addAll(Collections.nCopies(rows.get(0).size() - row.size(), ""));
    rows.add(row);
  }

  void note(String text) {
    notes.add(text);
  }

  /** Adds a note on a ratio that has no row. */
  void note(String measure, double ratio, Target target) {
    note(measure + ": " + twoPlaces(ratio) + " (" + target.verdict(ratio) + ").");
  }

  static String whole(double figure) {
    return String.format(Locale.ROOT, "%,.0f", figure);
  }

  static String twoPlaces(double figure) {
    return String.format(Locale.ROOT, "%.2f", figure);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < rows.size(); i++) {
      text.append(line(rows.get(i)));
      if (i == 0) {
        text.append(
            line(
                IntStream.range(0, rows.get(0).size())
                    .mapToObj(c -> "-".repeat(width(c)))
                    .toList()));
      }
    }
    return notes.isEmpty() ? text.toString() : text + "\n" + String.join("\n", notes) + "\n";
  }

  private String line(List<String> cells) {
    return IntStream.range(0, cells.size())
        .mapToObj(c -> cells.get(c) + " ".repeat(width(c) - cells.get(c).length()))
        .collect(joining(" | ", "| ", " |\n"));
  }

  private int width(int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
  }
}
