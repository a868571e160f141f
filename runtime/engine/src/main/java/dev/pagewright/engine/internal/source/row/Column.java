package dev.pagewright.engine.internal.source.row;

import dev.pagewright.runtime.spi.Field;
import java.util.List;

/** A field under its dotted path: at the top of a row, nested in it, or in a list's elements. */
public final class Column {
  private final String path;
  private final List<String> steps;
  private final Field field;
  private final boolean statesNull;
  private final List<Column> lists;

  Column(String path, List<String> steps, Field field, boolean statesNull, List<Column> lists) {
    this.path = path;
    this.steps = List.copyOf(steps);
    this.field = field;
    this.statesNull = statesNull;
    this.lists = List.copyOf(lists);
  }

  /** Returns whether null is written rather than left out: as a group's key, it says something. */
  public boolean statesNull() {
    return statesNull;
  }

  public boolean isEnum() {
    return !field.constants().isEmpty() || !field.spellings().isEmpty();
  }

  public EnumCells enumCells() {
    return new EnumCells(field);
  }

  public String path() {
    return path;
  }

  /** Returns the field names that lead to the value, from the row or from its list's element. */
  public List<String> steps() {
    return steps;
  }

  /** Returns the lists that the path passes through, the outermost first. */
  public List<Column> lists() {
    return lists;
  }

  public Field field() {
    return field;
  }

  public Field.Type type() {
    return field.type();
  }

  public CellType cellType() {
    return CellType.of(field);
  }

  /** Returns whether the value can be compared and grouped by. */
  public boolean isSingleValued() {
    return type() != Field.Type.OBJECT && type() != Field.Type.COMPOUND;
  }
}
