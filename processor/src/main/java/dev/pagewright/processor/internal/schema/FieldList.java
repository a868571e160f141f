package dev.pagewright.processor.internal.schema;

import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Scalar;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** The fields that expressions can name, also within lists, and how a schema tells of them. */
final class FieldList {
  /** An enum with more constants is called text; an error lists them. */
  private static final int MAX_CONSTANTS = 12;

  private final List<Entry> entries = new ArrayList<>();

  /** A number that a relation is matched on is an id, whatever its name. */
  private final Set<String> matched;

  /** A field, with the type of its elements if it is a list. */
  private record Entry(
      String path, ValueType type, String description, boolean inList, boolean isId) {

    String typeName() {
      return (inList ? "list of " : "") + (isId() ? "id" : nameOf(type));
    }
  }

  FieldList(Tool tool) {
    this.matched = tool.links().ids();
    addFields("", tool.row(), false);
  }

  private void addFields(String parent, ValueType.Exposed object, boolean inList) {
    for (ValueType.Field field : object.fields()) {
      add(Names.path(parent, field.name()), field.type().written(), field.description(), inList);
    }
  }

  private void add(String path, ValueType type, String description, boolean inList) {
    if (type instanceof ValueType.ArrayOf list) {
      add(path, list.item().written(), description, true);
      return;
    }
    boolean isId =
        matched.contains(path)
            ? type.fieldType().isNumber()
            : type.is(FieldType.INTEGER) && path.matches("(.*[._])?id|.*[a-z]Id");
    entries.add(new Entry(path, type, description, inList, isId));
    if (type instanceof ValueType.Exposed object) {
      addFields(path, object, inList);
    }
  }

  private static String nameOf(ValueType type) {
    if (type instanceof ValueType.EnumType constants) {
      boolean listed = !constants.names().isEmpty() && constants.names().size() <= MAX_CONSTANTS;
      return listed ? String.join("|", constants.names()) : "text";
    }
    if (type.fieldType().isNumber()) {
      return "number";
    }
    if (type.equals(Scalar.BYTES)) {
      return "bytes";
    }
    return type instanceof Scalar scalar ? scalar.type().name().toLowerCase(Locale.ROOT) : "object";
  }

  /** Returns whether a field with one value, in a list or not, has such a type. */
  boolean has(Predicate<ValueType> test) {
    return entries.stream()
        .anyMatch(entry -> entry.type().isSingleValued() && test.test(entry.type()));
  }

  /** Returns a path within a list, for an example. */
  Optional<String> inAList() {
    return entries.stream()
        .filter(entry -> entry.inList() && entry.type().isSingleValued())
        .map(Entry::path)
        .findFirst();
  }

  /** Returns a field of the row itself for an example, and never an id. */
  Optional<String> example(Predicate<ValueType> test) {
    return entries.stream()
        .filter(
            entry ->
                test.test(entry.type())
                    && !entry.isId()
                    && !entry.inList()
                    && entry.path().matches("\\w+"))
        .map(Entry::path)
        .findFirst();
  }

  /** Returns each field once, under its type: "id: id; number: amount (in euros), tax." */
  String describe(boolean withMeanings) {
    Map<String, StringJoiner> byType = new LinkedHashMap<>();
    for (Entry entry : entries) {
      String meaning =
          withMeanings
              ? Descriptions.firstSentence(entry.description()).replaceFirst("\\.$", "")
              : "";
      byType
          .computeIfAbsent(entry.typeName(), type -> new StringJoiner(", ", type + ": ", ""))
          .add(entry.path() + (meaning.isEmpty() ? "" : " (" + meaning + ")"));
    }
    StringJoiner text = new StringJoiner("; ", "Fields by type. ", ".").setEmptyValue("");
    byType.values().forEach(fields -> text.add(fields.toString()));
    return text.toString();
  }
}
