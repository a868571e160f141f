package dev.pagewright.runtime.spi;

import java.util.ArrayList;
import java.util.List;

/** How a row looks in Markdown, unless the caller names fields. Fields are given by their paths. */
public sealed interface RowLayout {
  /** Returns a table with a column for each exposed field. */
  static Table tableOfAllFields() {
    return new Table(List.of());
  }

  /** Returns a table with these columns. */
  static Table table(String... fields) {
    return new Table(List.of(fields));
  }

  /** Returns an empty bullet, to which markup and fields are added from left to right. */
  static Bullet bullet() {
    return new Bullet(List.of());
  }

  /**
   * A line of a table for each row.
   *
   * @param fields none for all
   */
  record Table(List<String> fields) implements RowLayout {}

  /** An item of a list for each row. */
  record Bullet(List<Part> parts) implements RowLayout {
    /** Markup, or the path of a field. */
    public record Part(String text, boolean isField) {}

    /** Adds Markdown, which is written as it is. */
    public Bullet markup(String markup) {
      return with(new Part(markup, false));
    }

    /** Adds the value of a field, which is escaped so that it stays text. */
    public Bullet field(String path) {
      return with(new Part(path, true));
    }

    private Bullet with(Part part) {
      List<Part> all = new ArrayList<>(parts);
      all.add(part);
      return new Bullet(List.copyOf(all));
    }
  }
}
