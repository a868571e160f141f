package dev.pagewright.runtime.spi;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An exposed field: its name on the wire, and what kind of value it holds.
 *
 * @param constants the values of an enum field; none for any other
 * @param spellings what writes each constant given to {@link #withConstants}, under each of its
 *     names
 * @param element what each element of a field {@linkplain #inList in a list} is; null for any other
 * @param writer the writer of the objects that the field holds, also in lists and maps, or null
 * @param handler the class given to {@link #through}, or null
 */
public record Field(
    String name,
    FieldType type,
    List<String> constants,
    Map<String, Consumer<ValueWriter>> spellings,
    @Nullable Field element,
    @Nullable RowWriter<?> writer,
    @Nullable Class<?> handler) {

  private Field(
      String name, FieldType type, List<String> constants, @Nullable RowWriter<?> writer) {
    this(name, type, constants, Map.of(), null, writer, null);
  }

  /** Returns a field that holds neither an enum nor a nested object. */
  public static Field of(String name, FieldType type) {
    return new Field(name, type, List.of(), null);
  }

  /** Returns a text field that holds one of these names. */
  public static Field enumOf(String name, String... constants) {
    return new Field(name, FieldType.TEXT, List.of(constants), null);
  }

  /** Returns a field that holds a nested object, into which dotted paths reach. */
  public static Field object(String name, RowWriter<?> writer) {
    return new Field(name, FieldType.OBJECT, List.of(), writer);
  }

  /**
   * Returns this field for an enum that is not written by its Java names.
   *
   * @param values every constant
   * @param writer writes a constant as a row has it
   * @param names a further name for each constant, in the same order; or none
   */
  public <E extends Enum<E>> Field withConstants(
      E[] values, ValueWriter.ItemWriter<E> writer, String... names) {
    Map<String, Consumer<ValueWriter>> byName = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      E constant = values[i];
      Consumer<ValueWriter> value = out -> writer.write(out, constant);
      byName.putIfAbsent(constant.name(), value);
      if (names.length > 0) {
        byName.put(names[i], value);
      }
    }
    return new Field(
        name, type, constants, Collections.unmodifiableMap(byName), element, null, handler);
  }

  /**
   * Returns a field of the same name that holds an array of such values, into which paths reach.
   */
  public Field inList() {
    return new Field(name, FieldType.COMPOUND, List.of(), Map.of(), this, writer, null);
  }

  /** Returns a field of the same name that holds a map of such values. */
  public Field inMap() {
    return new Field(name, FieldType.COMPOUND, List.of(), writer);
  }

  /**
   * Returns this field for a value that goes through a serializer, or a conversion of this class.
   */
  public Field through(Class<?> handler) {
    return new Field(name, type, constants, spellings, element, writer, handler);
  }

  /** Returns the fields of a nested object; none for any other. */
  public List<Field> fields() {
    return type == FieldType.OBJECT && writer != null ? writer.fields() : List.of();
  }
}
