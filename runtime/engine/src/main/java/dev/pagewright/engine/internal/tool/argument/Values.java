package dev.pagewright.engine.internal.tool.argument;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.core.JacksonException;

/** Reads JSON values as text, numbers, booleans and arrays, within the operator's limits. */
public final class Values {
  static final String UUID_FORM = "a UUID such as 3f2a8c1e-7b4d-4e6f-9a05-c1d2e3f4a5b6";

  /** Room for a sign, a point and an exponent beside the digits. */
  private static final int NUMBER_PUNCTUATION = 16;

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
    return strip(text);
  }

  /** Unlike {@link String#strip}, also removes the no-break spaces that come with pasted text. */
  private static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  public boolean bool(Object value) {
    String text = value instanceof String || value instanceof Boolean ? text(value) : "";
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return Boolean.parseBoolean(text);
    }
    throw InvalidArgumentException.expected("true or false");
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
    String text = strip(value.toString());
    int max = settings.get(ArgumentOptions.MAX_NUMBER_DIGITS);
    if (text.length() - NUMBER_PUNCTUATION <= max) {
      BigDecimal number = parse(text, expected);
      long wholeDigits = (long) number.precision() - number.scale();
      if (number.precision() <= max && wholeDigits <= max && number.scale() <= max) {
        return number;
      }
    }
    throw InvalidArgumentException.expected(expected + ", of at most " + max + " digits");
  }

  private static BigDecimal parse(String text, String expected) {
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException e) {
      throw InvalidArgumentException.expected(
          expected + (text.contains(",") ? ", written without commas" : ""));
    }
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

  public static UUID uuid(String text) {
    // UUID.fromString would also take "1-2-3-4-5".
    if (!text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
      throw InvalidArgumentException.expected(UUID_FORM);
    }
    return UUID.fromString(text);
  }
}
