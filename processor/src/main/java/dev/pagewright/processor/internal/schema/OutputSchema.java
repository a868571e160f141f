package dev.pagewright.processor.internal.schema;

import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.model.ValueType;
import java.util.ArrayList;
import java.util.List;

/** The schema of a structured page. No field of a row is required, as null ones are left out. */
final class OutputSchema {
  private OutputSchema() {}

  static Json of(Tool tool) {
    Json properties = new Json();
    for (PageMember member : PageMember.values()) {
      if (member.isOnPages(tool.paging() instanceof Paging.ByOffset)) {
        properties.put(member.wireName(), member.schema());
      }
    }
    properties.put(PageMember.ROWS, Json.arrayOf(value(tool.row(), false)));
    List<String> required =
        List.of(PageMember.COUNT.wireName(), PageMember.HAS_MORE.wireName(), PageMember.ROWS);
    return Json.ofType("object").put("properties", properties).put("required", required);
  }

  /** Returns a value's schema. Only an item of an array or a map can be null. */
  private static Json value(ValueType declared, boolean nullable) {
    ValueType type = declared.written();
    if (type instanceof ValueType.Exposed object) {
      Json properties = new Json();
      for (ValueType.Field field : object.fields()) {
        properties.put(field.name(), value(field.type(), false));
      }
      return ofTypes(nullable, "object").put("properties", properties);
    }
    if (type instanceof ValueType.ArrayOf array) {
      return ofTypes(nullable, "array").put("items", value(array.item(), true));
    }
    if (type instanceof ValueType.MapOf map) {
      return ofTypes(nullable, "object").put("additionalProperties", value(map.value(), true));
    }
    if (type instanceof ValueType.EnumType constants) {
      return nullable ? ofTypes(true, "string") : Json.oneOf(constants.names());
    }
    if (!(type instanceof ValueType.Scalar scalar)) {
      return new Json();
    }
    return switch (scalar.type()) {
      case BOOLEAN -> ofTypes(nullable, "boolean");
      case INTEGER -> ofTypes(nullable, scalar.isSmall() ? "integer" : "string");
      // NaN and the infinities are strings.
      case FLOATING -> ofTypes(nullable, "number", "string");
      default -> ofTypes(nullable, "string");
    };
  }

  private static Json ofTypes(boolean nullable, String... types) {
    List<String> all = new ArrayList<>(List.of(types));
    if (nullable) {
      all.add("null");
    }
    return Json.ofType(all.size() == 1 ? all.get(0) : all);
  }
}
