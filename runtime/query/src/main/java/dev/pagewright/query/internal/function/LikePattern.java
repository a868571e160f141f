package dev.pagewright.query.internal.function;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A pattern of {@code like}. It follows every way to match at once, with one bit for each place in
 * the pattern, so its time is linear in the text. For use on one thread.
 */
public final class LikePattern {
  public static final int MAX_CHARS = 1000;

  private static final int ASCII = 128;

  private final boolean ignoresCase;

  /** For each character, the places that it leads into. */
  private final Map<Integer, long[]> entered = new HashMap<>();

  private final long[][] enteredByAscii = new long[ASCII][];
  private final long[] enteredByAny;

  /** The places with a {@code %}, where any character may stay. */
  private final long[] staying;

  private final long[] reached;
  private final int end;

  public LikePattern(String pattern, boolean ignoresCase) {
    this.ignoresCase = ignoresCase;
    int words = pattern.length() / Long.SIZE + 1;
    enteredByAny = new long[words];
    staying = new long[words];
    reached = new long[words];
    int place = 0;
    boolean escaped = false;
    for (int c : pattern.codePoints().toArray()) {
      if (escaped || (c != '%' && c != '_' && c != '\\')) {
        set(entered.computeIfAbsent(fold(c), unused -> new long[words]), ++place);
      } else if (c == '_') {
        set(enteredByAny, ++place);
      } else if (c == '%') {
        set(staying, place);
      }
      escaped = !escaped && c == '\\';
    }
    end = place;
    for (long[] places : entered.values()) {
      Arrays.setAll(places, word -> places[word] | enteredByAny[word]);
    }
    Arrays.setAll(enteredByAscii, this::placesEnteredBy);
  }

  /** Returns the pattern that only this text fits. */
  public static String escape(String text) {
    return text.replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_");
  }

  public boolean matches(String text) {
    Arrays.fill(reached, 0);
    reached[0] = 1;
    long alive = 1;
    for (int i = 0; i < text.length() && alive != 0; ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      long[] places = c < ASCII ? enteredByAscii[c] : placesEnteredBy(c);
      long carry = 0;
      alive = 0;
      for (int word = 0; word < reached.length; word++) {
        long before = reached[word];
        reached[word] = (((before << 1) | carry) & places[word]) | (before & staying[word]);
        carry = before >>> (Long.SIZE - 1);
        alive |= reached[word];
      }
    }
    return (reached[end / Long.SIZE] & (1L << (end % Long.SIZE))) != 0;
  }

  private long[] placesEnteredBy(int c) {
    return entered.getOrDefault(fold(c), enteredByAny);
  }

  private int fold(int c) {
    return ignoresCase ? withoutCase(c) : c;
  }

  /** Returns what is the same for all cases of a letter. */
  public static int withoutCase(int c) {
    return Character.toLowerCase(Character.toUpperCase(c));
  }

  private static void set(long[] places, int place) {
    places[place / Long.SIZE] |= 1L << (place % Long.SIZE);
  }
}
