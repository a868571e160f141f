package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Describes fields to the type check, as their generated writer will at run time. */
final class ModelColumns {
  private ModelColumns() {}

  /** An enum's constant, with its name on the wire; null if its {@code @JsonValue} gives that. */
  private record Constant(@Nullable String name) implements Consumer<ValueWriter> {
    @Override
    public void accept(ValueWriter out) {
      out.text(name);
    }

    String cell() {
      if (name == null) {
        throw new TermChecker.LeftToTheStart();
      }
      return name;
    }
  }

  static Columns of(List<ValueType.Field> fields) {
    return new Columns(
        describe(fields), Set.of(), (column, constant) -> ((Constant) constant).cell());
  }

  private static List<Field> describe(List<ValueType.Field> fields) {
    return fields.stream().map(field -> describe(field.name(), field.type())).toList();
  }

  private static Field describe(String name, ValueType type) {
    if (type instanceof ValueType.Converted converted) {
      return converted.conversion() instanceof Conversion.FromEnum
          ? new Field(
              name, type.fieldType(), List.of(), Map.of("", new Constant(null)), null, null, null)
          : describe(name, converted.result());
    }
    if (type instanceof ValueType.EnumType constants) {
      Map<String, Consumer<ValueWriter>> spellings = new LinkedHashMap<>();
      for (int i = 0; i < constants.names().size(); i++) {
        spellings.put(constants.constants().get(i), new Constant(constants.names().get(i)));
      }
      return new Field(
          name,
          FieldType.TEXT,
          constants.names(),
          constants.isRenamed() ? spellings : Map.of(),
          null,
          null,
          null);
    }
    if (type instanceof ValueType.Exposed object) {
      return Field.object(
          name,
          new RowWriter<Object>(describe(object.fields()).toArray(Field[]::new)) {
            @Override
            public void write(Object row, int field, ValueWriter out) {
              throw unknown(field);
            }
          });
    }
    return type instanceof ValueType.ArrayOf list
        ? describe(name, list.item()).inList()
        : Field.of(name, type.fieldType());
  }
}
