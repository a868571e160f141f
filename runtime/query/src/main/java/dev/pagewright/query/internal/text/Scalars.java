package dev.pagewright.query.internal.text;

import java.math.BigDecimal;
import java.util.UUID;

/** Reads numbers, booleans and UUIDs. */
public final class Scalars {
  public static final String UUID_FORM = "a UUID such as 3f2a8c1e-7b4d-4e6f-9a05-c1d2e3f4a5b6";

  /** Room for a sign, a point and an exponent beside the digits. */
  private static final int NUMBER_PUNCTUATION = 16;

  private Scalars() {}

  /** Unlike {@link String#strip}, also removes the no-break spaces that come with pasted text. */
  public static String strip(String text) {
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

  public static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  public static boolean bool(String typed) {
    String text = strip(typed);
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return Boolean.parseBoolean(text);
    }
    throw InvalidArgumentException.expected("true or false");
  }

  /** Returns a number with every digit that was typed, or refuses it as not what is expected. */
  public static BigDecimal decimal(String typed, String expected, int maxDigits) {
    String text = strip(typed);
    if (text.length() - NUMBER_PUNCTUATION <= maxDigits) {
      BigDecimal number = parse(text, expected);
      long wholeDigits = (long) number.precision() - number.scale();
      if (number.precision() <= maxDigits
          && wholeDigits <= maxDigits
          && number.scale() <= maxDigits) {
        return number;
      }
    }
    throw InvalidArgumentException.expected(expected + ", of at most " + maxDigits + " digits");
  }

  private static BigDecimal parse(String text, String expected) {
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException e) {
      throw InvalidArgumentException.expected(
          expected + (text.contains(",") ? ", written without commas" : ""));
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
