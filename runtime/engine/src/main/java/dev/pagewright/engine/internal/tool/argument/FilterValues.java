package dev.pagewright.engine.internal.tool.argument;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.source.method.Filters;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Filter;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The filters of a call, as its arguments give them. */
public final class FilterValues implements Filters {
  private final Map<String, Object> byName;

  private FilterValues(Map<String, Object> byName) {
    this.byName = byName;
  }

  static FilterValues read(List<Filter<?>> filters, ArgumentReader arguments) {
    FilterParser parser = new FilterParser(arguments.values());
    Map<String, Object> byName = new TreeMap<>();
    for (Filter<?> filter : filters) {
      Function<Object, Object> parse = json -> parser.parse(filter.type(), json);
      Object value =
          filter.isRequired()
              ? arguments.required(filter.name(), FilterParser.expected(filter.type()), parse)
              : arguments.optional(filter.name(), parse);
      String fallback = filter.defaultValue();
      if (value == null && fallback != null) {
        value = parseDefault(filter, fallback, parser);
      }
      if (value != null) {
        byName.put(filter.name(), value);
      }
    }
    return new FilterValues(byName);
  }

  /** The compiler has checked every default but the {@code @JsonValue} of an enum. */
  private static Object parseDefault(Filter<?> filter, String text, FilterParser parser) {
    try {
      return parser.parse(filter.type(), text);
    } catch (InvalidArgumentException refusal) {
      throw new ToolException(
          "The filter %s has the invalid default \"%s\", so give it a value: %s"
              .formatted(filter.name(), text, refusal.reason()));
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The value was parsed as this filter's type.
  public <T> @Nullable T get(Filter<T> filter) {
    return (T) byName.get(filter.name());
  }

  @Override
  public String describe() {
    StringJoiner text = new StringJoiner(", ");
    byName.forEach((name, value) -> text.add(name + "=" + ArgumentReader.show(canonical(value))));
    return text.toString();
  }

  /**
   * Returns a text that is the same for filters that mean the same, however they were spelled.
   * Stored cursors depend on this form.
   */
  public String canonical() {
    Map<String, Object> canonical = new LinkedHashMap<>();
    byName.forEach((name, value) -> canonical.put(name, canonical(value)));
    return Json.toText(canonical);
  }

  private static String canonical(Object value) {
    if (value instanceof Collection<?> items) {
      Stream<String> texts = items.stream().map(FilterValues::canonical);
      return Json.toText((value instanceof Set ? texts.sorted() : texts).toList());
    }
    if (value instanceof BigDecimal decimal) {
      return decimal.stripTrailingZeros().toPlainString();
    }
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    return (value instanceof Date date ? date.toInstant() : value).toString();
  }
}
