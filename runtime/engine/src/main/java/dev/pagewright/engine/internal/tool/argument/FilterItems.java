package dev.pagewright.engine.internal.tool.argument;

import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Scalars;
import dev.pagewright.query.internal.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code name=value} items into the arguments that they stand for. */
final class FilterItems {
  private static final Pattern ITEM = Pattern.compile("(?s)([^=]*)==?(.*)");
  private static final Pattern QUOTED = Pattern.compile("(?s)(['\"])((?:(?!\\1).)*+)\\1");

  private final List<String> names;

  private final Map<String, List<Object>> given = new LinkedHashMap<>();

  private FilterItems(List<String> names) {
    this.names = names;
  }

  /** Takes an object too. A name that is repeated makes an array. */
  static Map<String, Object> read(Object json, List<String> names, Values values) {
    FilterItems items = new FilterItems(names);
    if (json instanceof Map<?, ?> object) {
      object.forEach((name, value) -> items.add(String.valueOf(name), value));
    } else {
      values.array(json, false).forEach(item -> items.add(values.text(item)));
    }
    Map<String, Object> arguments = new LinkedHashMap<>();
    items.given.forEach((name, all) -> arguments.put(name, all.size() == 1 ? all.get(0) : all));
    return arguments;
  }

  private void add(String item) {
    Matcher parts = ITEM.matcher(item);
    if (!parts.matches()) {
      throw new InvalidArgumentException(
          "expected items of the form name=value. Any other condition goes in where.");
    }
    String value = Scalars.strip(parts.group(2));
    Matcher quoted = QUOTED.matcher(value);
    boolean isQuoted = quoted.matches();
    if (!isQuoted && names.stream().anyMatch(name -> startsAnother(name, value))) {
      throw new InvalidArgumentException(
          "give each filter as an item of its own, or put a value like this in quotes.");
    }
    add(Scalars.strip(parts.group(1)), isQuoted ? quoted.group(2) : value);
  }

  private static boolean startsAnother(String name, String value) {
    return Pattern.compile("(?i)[\\s,;&]" + Pattern.quote(name) + "\\s*=").matcher(value).find();
  }

  private void add(String name, @Nullable Object value) {
    if (!names.contains(name)) {
      throw new InvalidArgumentException(
          "there is no filter "
              + Quoting.show(name)
              + "."
              + Spelling.suggestion(name, names)
              + (names.isEmpty()
                  ? " This data has none."
                  : " The filters are " + String.join(", ", names) + ".")
              + " Any other condition goes in where.");
    }
    if (value != null) {
      given.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
    }
  }
}
