package dev.pagewright.query.internal.row;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.ValueWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every exposed column of a row type. */
public final class Columns {
  private final Map<String, Column> byPath = new LinkedHashMap<>();

  /** What paths mean in an expression, where that of a list stands for its elements. */
  private final Map<String, Column> reachable = new LinkedHashMap<>();

  private final List<Column> top = new ArrayList<>();

  private final Set<String> statingNull;
  private final BiFunction<Column, Consumer<ValueWriter>, @Nullable Object> cells;

  /** Takes in {@code cells} what reads the constant of an enum as a cell of its column. */
  public Columns(
      List<Field> fields,
      Set<String> statingNull,
      BiFunction<Column, Consumer<ValueWriter>, @Nullable Object> cells) {
    this.cells = cells;
    this.statingNull = statingNull;
    add("", List.of(), fields, List.of());
  }

  private void add(String prefix, List<Integer> parent, List<Field> fields, List<Column> lists) {
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      List<Integer> steps = new ArrayList<>(parent);
      steps.add(i);
      String path = prefix + field.name();
      Column column = new Column(path, steps, field, statingNull.contains(field.name()), lists);
      if (lists.isEmpty()) {
        byPath.put(path, column);
      }
      if (prefix.isEmpty()) {
        top.add(column);
      }
      addReachable(column);
    }
  }

  private void addReachable(Column column) {
    Field element = column.field().element();
    if (element == null) {
      reachable.put(column.path(), column);
      add(column.path() + ".", column.steps(), column.field().fields(), column.lists());
    } else {
      List<Column> lists = new ArrayList<>(column.lists());
      lists.add(column);
      addReachable(new Column(column.path(), List.of(), element, false, lists));
    }
  }

  /** Returns the column that an expression means by a name in any letter case, or null. */
  public @Nullable Column find(String name) {
    Column exact = reachable.get(name);
    if (exact != null) {
      return exact;
    }
    List<Column> alike =
        reachable.values().stream().filter(column -> column.path().equalsIgnoreCase(name)).toList();
    return alike.size() == 1 ? alike.get(0) : null;
  }

  /** Returns the paths that an expression can name, of the columns that fit. */
  public List<String> reachable(Predicate<Column> fits) {
    return reachable.values().stream().filter(fits).map(Column::path).toList();
  }

  /** Returns the column at a path that the processor has checked. */
  public Column get(String path) {
    return requireNonNull(byPath.get(path), path);
  }

  /** Returns the column that a caller names, or refuses the name. */
  public Column choose(String path) {
    return get(Spelling.choose(path, byPath.keySet()));
  }

  public EnumCells constantsOf(Column column) {
    return new EnumCells(column.field(), constant -> cells.apply(column, constant));
  }

  /** Returns the paths that {@link #choose} takes. */
  public Set<String> paths() {
    return byPath.keySet();
  }

  public boolean has(String path) {
    return byPath.containsKey(path);
  }

  public boolean hasType(FieldType type) {
    for (Column column : reachable.values()) {
      if (column.type() == type) {
        return true;
      }
    }
    return false;
  }

  /** Replaces each nested object by its fields, as a table needs. No columns stand for all. */
  public List<Column> flatten(List<Column> columns) {
    if (columns.isEmpty() && !top.isEmpty()) {
      return flatten(top);
    }
    Set<Column> flat = new LinkedHashSet<>();
    for (Column column : columns) {
      if (column.field().fields().isEmpty()) {
        flat.add(column);
      } else {
        flat.addAll(flatten(children(column)));
      }
    }
    return List.copyOf(flat);
  }

  private List<Column> children(Column parent) {
    return parent.field().fields().stream()
        .map(child -> get(parent.path() + "." + child.name()))
        .toList();
  }
}
