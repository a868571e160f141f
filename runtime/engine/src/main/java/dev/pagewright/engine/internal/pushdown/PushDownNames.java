package dev.pagewright.engine.internal.pushdown;

import dev.pagewright.engine.internal.source.row.Column;
import dev.pagewright.engine.internal.source.row.Columns;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.ToolException;
import java.util.List;

/** The names in {@code pushDown}, which may be a field's own or its Java name. */
public final class PushDownNames {
  private PushDownNames() {}

  /** Returns the exposed field of that name, or fails, since a typing error would only be slow. */
  public static String fieldOf(String name, Columns exposed) {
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
                        + ArgumentReader.show(name)
                        + ", which is no exposed field. The tool's developer must correct it."
                        + Spelling.suggestion(name, paths)));
  }
}
