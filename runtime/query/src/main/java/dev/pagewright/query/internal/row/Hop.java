package dev.pagewright.query.internal.row;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A relation as one call follows it. It gives each column of the related rows a column among those
 * of the rows that it starts from: in a nested object, or in the elements of a list.
 */
public final class Hop {
  private final String tool;
  private final List<Column> from;
  private final List<Column> to;
  private final Start start;
  private final @Nullable Column list;
  private final Column row;
  private final Map<Column, Column> reached = new HashMap<>();

  /**
   * The rows that a hop starts from.
   *
   * @param prefix what a caller writes before their fields
   * @param test a condition that names such a row, and holds for each that has a related one
   * @param isUnique whether no two of them lead to the same related row
   */
  public record Start(String prefix, String test, boolean isUnique) {}

  /**
   * Creates a hop between rows that have equal cells in {@code from} and {@code to}.
   *
   * @param tool where it leads
   */
  public Hop(
      String name, String tool, Start start, List<Column> from, List<Column> to, boolean isToOne) {
    this.start = start;
    this.tool = tool;
    this.from = from;
    this.to = to;

    this.list =
        isToOne
            ? null
            : new Column(name, Field.of(name, FieldType.COMPOUND), List.of(), this, null);
    this.row =
        new Column(
            name,
            Field.of(name, FieldType.OBJECT),
            list == null ? List.of() : List.of(list),
            this,
            null);
  }

  public String name() {
    return row.path();
  }

  public String tool() {
    return tool;
  }

  public Start start() {
    return start;
  }

  public List<Column> from() {
    return from;
  }

  /** Returns the related rows' own columns. */
  public List<Column> to() {
    return to;
  }

  /** Returns the column of the list, or null if the hop is to one row. */
  public @Nullable Column list() {
    return list;
  }

  /** Returns the column of a related row as a whole. */
  public Column row() {
    return row;
  }

  /** Returns whether each related row belongs to one row, which has it once. */
  public boolean isOwnList() {
    return list != null && start.isUnique();
  }

  /** Returns the column that stands for one of the related rows' own. */
  public Column reach(Column theirs) {
    Column column = reached.get(theirs);
    if (column == null) {
      List<Column> lists = new ArrayList<>(row.lists());
      theirs.lists().forEach(inner -> lists.add(reach(inner)));
      column = new Column(name() + "." + theirs.path(), theirs.field(), lists, this, theirs);
      reached.put(theirs, column);
    }
    return column;
  }

  /**
   * A hop at the end of a chain, in the columns of the chain's start.
   *
   * @param row the related row as a whole
   */
  public record Last(
      Hop hop, Column row, @Nullable Column list, List<Column> from, List<Column> to) {
    /** Returns the last hop on the way to a column, or null if it is one of the row's own. */
    public static @Nullable Last toward(Column column) {
      Hop first = column.hop();
      if (first == null) {
        return null;
      }
      Column theirs = column.beyondHop();
      Last further = theirs == null ? null : toward(theirs);
      if (further == null) {
        return new Last(first, first.row, first.list, first.from, first.reach(first.to));
      }
      Column list = further.list;
      return new Last(
          further.hop,
          first.reach(further.row),
          list == null ? null : first.reach(list),
          first.reach(further.from),
          first.reach(further.to));
    }

    /** Returns the hop before it, or null if it is the first. */
    public @Nullable Last previous() {
      return toward(from.get(0));
    }
  }

  private List<Column> reach(List<Column> theirs) {
    return theirs.stream().map(this::reach).toList();
  }

  /** Returns whether fields of two types can hold the same key. */
  public static boolean canMatch(FieldType one, FieldType other) {
    boolean areTexts = Set.of(FieldType.TEXT, FieldType.UUID).containsAll(List.of(one, other));
    return (one == other && one.isSingleValued())
        || (one.isNumber() && other.isNumber())
        || areTexts;
  }
}
