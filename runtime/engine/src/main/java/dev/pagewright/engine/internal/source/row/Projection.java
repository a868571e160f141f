package dev.pagewright.engine.internal.source.row;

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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of an object that are to be written, with their names already encoded. */
public final class Projection {
  final String[] fields;
  final TextOutput.Piece[] names;
  final boolean[] statesNull;

  /** For each field whether a map may be inside it, whose keys need their path. */
  final boolean[] mayHoldKeys;

  /** For each field the part of its object to write, or null if it holds no nested object. */
  final @Nullable Projection[] nested;

  /** Projects onto these columns, none of which is a nested object as a whole. */
  public Projection(List<Column> flatColumns) {
    this(flatColumns, 0);
  }

  private Projection(List<Column> columns, int depth) {
    Map<String, List<Column>> below = new LinkedHashMap<>();
    for (Column column : columns) {
      String field = column.steps().get(depth);
      List<Column> inField = below.get(field);
      if (inField == null) {
        inField = new ArrayList<>();
        below.put(field, inField);
      }
      if (column.steps().size() > depth + 1) {
        inField.add(column);
      }
    }
    fields = below.keySet().toArray(new String[0]);
    names = new TextOutput.Piece[fields.length];
    nested = new Projection[fields.length];
    statesNull = new boolean[fields.length];
    mayHoldKeys = new boolean[fields.length];
    for (Column column : columns) {
      if (mayHoldKeys(column.field())) {
        mayHoldKeys[Arrays.asList(fields).indexOf(column.steps().get(depth))] = true;
      }
      if (column.statesNull()) {
        statesNull[Arrays.asList(fields).indexOf(column.path())] = true;
      }
    }
    int i = 0;
    for (List<Column> inField : below.values()) {
      names[i] = nameOf(fields[i]);
      nested[i++] = inField.isEmpty() ? null : new Projection(inField, depth + 1);
    }
  }

  /** Projects onto every field of an object that is written whole. */
  Projection(RowWriter<?> writer) {
    fields = writer.fields().stream().map(Field::name).toArray(String[]::new);
    names = Stream.of(fields).map(Projection::nameOf).toArray(TextOutput.Piece[]::new);
    nested = new Projection[fields.length];
    statesNull = new boolean[fields.length];
    mayHoldKeys = new boolean[fields.length];
    for (int i = 0; i < fields.length; i++) {
      mayHoldKeys[i] = mayHoldKeys(writer.fields().get(i));
    }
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

  private static TextOutput.Piece nameOf(String field) {
    return new TextOutput.Piece('"' + TextOutput.escape(field) + "\":");
  }

  /** Returns the names at the top of each object written. */
  public List<String> fields() {
    return List.of(fields);
  }
}
