package dev.pagewright.engine.internal.tool.argument;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Scalars;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;

/** Reads JSON values as text, numbers, booleans and arrays, within the operator's limits. */
public final class Values {

  private final Settings settings;

  public Values(Settings settings) {
    this.settings = settings;
  }

  /** Returns a single value as text, without the spaces around it. */
  public String text(Object value) {
    if (value instanceof Map || value instanceof Collection) {
      throw InvalidArgumentException.expected("a single value");
    }
    if (isRounded(value)) {
      throw sendAString();
    }
    String text = value instanceof Enum<?> constant ? constant.name() : value.toString();
    int max = settings.get(ArgumentOptions.MAX_STRING_CHARS);
    if (text.length() > max && text.codePointCount(0, text.length()) > max) {
      throw InvalidArgumentException.expected("at most " + max + " characters");
    }
    return Scalars.strip(text);
  }

  public boolean bool(Object value) {
    return Scalars.bool(value instanceof String || value instanceof Boolean ? text(value) : "");
  }

  public long integer(Object value, long min, long max) {
    if (value instanceof Integer small && small >= min && small <= max) {
      return small;
    }
    String expected = "a whole number from " + min + " to " + max;
    BigInteger whole = whole(value, expected);
    if (whole.bitLength() >= Long.SIZE || whole.longValue() < min || whole.longValue() > max) {
      throw InvalidArgumentException.expected(expected);
    }
    return whole.longValue();
  }

  BigInteger whole(Object value, String expected) {
    if (isRounded(value) && Math.abs(((Number) value).doubleValue()) > Json.MAX_SAFE_INTEGER) {
      throw sendAString();
    }
    try {
      return approximate(value, expected).toBigIntegerExact();
    } catch (ArithmeticException e) {
      throw InvalidArgumentException.expected(expected);
    }
  }

  /** Returns a number with every digit that the caller wrote. */
  public BigDecimal decimal(Object value, String expected) {
    if (isRounded(value)) {
      throw sendAString();
    }
    return approximate(value, expected);
  }

  /** As {@link #decimal}, but also takes a number that a host's parser has made a double. */
  BigDecimal approximate(Object value, String expected) {
    if (!(value instanceof Number || value instanceof String)) {
      throw InvalidArgumentException.expected(expected);
    }
    return Scalars.decimal(value.toString(), expected, maxDigits());
  }

  public int maxDigits() {
    return settings.get(ArgumentOptions.MAX_NUMBER_DIGITS);
  }

  private static boolean isRounded(Object value) {
    return value instanceof Double || value instanceof Float;
  }

  private static InvalidArgumentException sendAString() {
    return new InvalidArgumentException(
        "this server gets numbers rounded. Send it as a string, in quotes.");
  }

  /**
   * Returns the items of an array, of an array written in a string, or one value as the only item.
   */
  List<?> array(Object value, boolean splitAtCommas) {
    List<?> items = List.of(value);
    if (value instanceof Collection<?> collection) {
      items = new ArrayList<>(collection);
    } else if (value instanceof String) {
      String text = text(value);
      if (text.startsWith("[") && text.endsWith("]")) {
        items = parseArray(text);
      } else if (splitAtCommas) {
        items = split(text);
      }
    }
    int max = settings.get(ArgumentOptions.MAX_ARRAY_ITEMS);
    if (items.size() > max) {
      throw InvalidArgumentException.expected("at most " + max + " items");
    }
    for (Object item : items) {
      if (item == null) {
        throw InvalidArgumentException.expected("an array without null");
      }
    }
    return items;
  }

  /** Splits at commas, but for those within the parentheses or quotes of an expression. */
  private static List<String> split(String text) {
    List<String> items = new ArrayList<>();
    int start = 0;
    int depth = 0;
    char quote = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quote != 0) {
        quote = c == quote ? 0 : quote;
      } else if (c == '\'' || c == '"' || c == '`') {
        quote = c;
      } else if (c == '(' || c == ')') {
        depth += c == '(' ? 1 : -1;
      } else if (c == ',' && depth == 0) {
        items.add(text.substring(start, i));
        start = i + 1;
      }
    }
    items.add(text.substring(start));
    return depth == 0 && quote == 0 ? items : List.of(text.split(",", -1));
  }

  private List<?> parseArray(String text) {
    byte[] json = text.getBytes(UTF_8);
    try {
      return (List<?>)
          requireNonNull(
              Json.read(new ByteArrayInputStream(json), settings.get(ArgumentOptions.MAX_NESTING)));
    } catch (JacksonException e) {
      // It may be a broken array or one item in brackets, and a guess could drop rows silently.
      throw InvalidArgumentException.expected("a JSON array such as [\"a\", \"b\"]");
    }
  }
}
