package dev.pagewright.engine.internal.source.row;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.hiding.JacksonMasks;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.RowWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of an object that are to be written, with their names already encoded. */
public final class Projection {
  private final List<Field> declared;

  /** The index of each field among those that its writer declares. */
  final int[] fields;

  final TextOutput.Piece[] names;
  final boolean[] statesNull;

  /** For each field whether a map may be inside it, whose keys need their path. */
  final boolean[] mayHoldKeys;

  /** For each field the part of its object to write, or null if it holds no nested object. */
  final @Nullable Projection[] nested;

  /** Projects a row onto these columns, none of which is a nested object as a whole. */
  Projection(RowWriter<?> writer, List<Column> flatColumns) {
    this(writer.fields(), byField(flatColumns, 0), 0);
  }

  /** Projects onto every field of an object that is written whole. */
  Projection(RowWriter<?> writer) {
    this(writer.fields(), eachOf(writer.fields()), 0);
  }

  /** Takes the columns under each field that is to be written; none stand for all of it. */
  private Projection(List<Field> declared, Map<Integer, List<Column>> chosen, int depth) {
    this.declared = declared;
    fields = new int[chosen.size()];
    names = new TextOutput.Piece[fields.length];
    nested = new Projection[fields.length];
    statesNull = new boolean[fields.length];
    mayHoldKeys = new boolean[fields.length];
    int i = 0;
    for (Map.Entry<Integer, List<Column>> entry : chosen.entrySet()) {
      Field field = declared.get(entry.getKey());
      List<Column> columns = entry.getValue();
      fields[i] = entry.getKey();
      names[i] = new TextOutput.Piece('"' + TextOutput.escape(field.name()) + "\":");
      mayHoldKeys[i] = mayHoldKeys(field);
      if (!columns.isEmpty() && field.fields().isEmpty()) {
        statesNull[i] = columns.get(0).statesNull();
      } else if (!columns.isEmpty()) {
        nested[i] = new Projection(field.fields(), byField(columns, depth + 1), depth + 1);
      }
      i++;
    }
  }

  private static Map<Integer, List<Column>> byField(List<Column> columns, int depth) {
    Map<Integer, List<Column>> byField = new LinkedHashMap<>();
    for (Column column : columns) {
      Integer field = column.steps().get(depth);
      byField.putIfAbsent(field, new ArrayList<>());
      requireNonNull(byField.get(field)).add(column);
    }
    return byField;
  }

  private static Map<Integer, List<Column>> eachOf(List<Field> declared) {
    Map<Integer, List<Column>> all = new LinkedHashMap<>();
    for (int field = 0; field < declared.size(); field++) {
      all.put(field, List.of());
    }
    return all;
  }

  private static boolean mayHoldKeys(Field field) {
    Field leaf = JacksonMasks.leafOf(field);
    for (Field inner : leaf.fields()) {
      if (mayHoldKeys(inner)) {
        return true;
      }
    }
    return leaf.type() == FieldType.COMPOUND;
  }

  /** Returns the names at the top of each object written. */
  public List<String> fields() {
    return Arrays.stream(fields).mapToObj(field -> declared.get(field).name()).toList();
  }
}
