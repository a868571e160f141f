package dev.pagewright.sql.internal.store;

import dev.pagewright.sql.internal.dialect.SqlColumn;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the column {@code street_1} for {@code street1}, as snake_case has no one spelling. */
final class FittedColumns {
  private FittedColumns() {}

  /** Returns the columns in their order, each under the name by which the rows ask for it. */
  static Map<String, SqlColumn> of(Map<String, SqlColumn> described, RowColumns<?> shape) {
    Set<String> wanted = new HashSet<>(shape.key());
    wanted.addAll(shape.read());
    shape.plain().values().forEach(field -> wanted.add(field.name()));
    if (described.keySet().containsAll(wanted)) {
      return described;
    }
    Map<String, SqlColumn> fitted = new LinkedHashMap<>();
    described.forEach(
        (label, column) -> {
          List<String> names = alike(label, wanted);
          boolean fits = names.size() == 1 && alike(label, described.keySet()).size() == 1;
          fitted.put(fits ? names.get(0) : label, column);
        });
    return fitted;
  }

  private static List<String> alike(String name, Set<String> names) {
    String letters = name.replace("_", "");
    return names.stream().filter(other -> other.replace("_", "").equals(letters)).toList();
  }
}
