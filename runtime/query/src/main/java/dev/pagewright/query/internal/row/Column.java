package dev.pagewright.query.internal.row;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field under its dotted path: at the top of a row, nested in it, or in a list's elements. Or
 * else a value that a step computes. Each is equal only to itself, whatever its name.
 */
public final class Column {
  private final String path;
  private final List<Integer> steps;
  private final Field field;
  private final boolean statesNull;
  private final List<Column> lists;
  private final @Nullable Hop hop;
  private final @Nullable Column beyondHop;

  Column(String path, List<Integer> steps, Field field, boolean statesNull, List<Column> lists) {
    this.path = path;
    this.steps = List.copyOf(steps);
    this.field = field;
    this.statesNull = statesNull;
    this.lists = List.copyOf(lists);
    this.hop = null;
    this.beyondHop = null;
  }

  Column(String path, Field field, List<Column> lists, Hop hop, @Nullable Column beyondHop) {
    this.path = path;
    this.steps = beyondHop == null ? List.of() : beyondHop.steps;
    this.field = field;
    this.statesNull = false;
    this.lists = List.copyOf(lists);
    this.hop = hop;
    this.beyondHop = beyondHop;
  }

  public static Column computed(String name, FieldType type) {
    return new Column(name, List.of(), Field.of(name, type), false, List.of());
  }

  /** Returns the column of something that the rows of a group have in common. */
  public static Column groupKey(String name, FieldType type) {
    return new Column(name, List.of(), Field.of(name, type), true, List.of());
  }

  /** Returns whether null is written rather than left out: as a group's key, it says something. */
  public boolean statesNull() {
    return statesNull;
  }

  public boolean isEnum() {
    return !field.constants().isEmpty() || !field.spellings().isEmpty();
  }

  public String path() {
    return path;
  }

  /** Returns whether it stands for each element of a list as a whole. */
  public boolean isElement() {
    return steps.isEmpty() && !lists.isEmpty();
  }

  /**
   * Returns the index of each field that leads to the value, from the row or its list's element.
   */
  public List<Integer> steps() {
    return steps;
  }

  /** Returns the lists that the path passes through, the outermost first. */
  public List<Column> lists() {
    return lists;
  }

  /** Returns the first relation that the path follows, or null if it is the row's own. */
  public @Nullable Hop hop() {
    return hop;
  }

  /**
   * Returns the related rows' column that it stands for; null for such a row or their list itself.
   */
  public @Nullable Column beyondHop() {
    return beyondHop;
  }

  public Field field() {
    return field;
  }

  public FieldType type() {
    return field.type();
  }

  /** Returns whether the value can be compared and grouped by. */
  public boolean isSingleValued() {
    return type().isSingleValued();
  }
}
