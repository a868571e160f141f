package dev.pagewright.sql.internal.store;

import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.ToolException;
import java.util.List;

/** The names in {@code pushDown}, which may be a field's own or its Java name. */
final class PushDownNames {
  private PushDownNames() {}

  /** Returns the exposed field of that name, or fails, since a typing error would only be slow. */
  static String fieldOf(String name, Columns exposed) {
    List<String> paths = exposed.flatten(List.of()).stream().map(Column::path).toList();
    return paths.stream()
        .filter(
            path ->
                exposed.has(name)
                    ? path.equals(name)
                    : path.replace("_", "").equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new ToolException(
                    "pushDown names "
                        + Quoting.show(name)
                        + ", which is no exposed field. The tool's developer must correct it."
                        + Spelling.suggestion(name, paths)));
  }
}
