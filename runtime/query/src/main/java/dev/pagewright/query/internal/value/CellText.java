package dev.pagewright.query.internal.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.time.temporal.TemporalAccessor;

/** The text of a cell: what JSON would hold, without the quotes. */
public final class CellText {
  /** Past this scale the plain form of a decimal is mostly zeros, and may not fit in memory. */
  private static final int MAX_PLAIN_SCALE = 1000;

  private final IsoText times = new IsoText();

  public String of(Object cell) {
    if (cell instanceof String text) {
      return text;
    }
    if (cell instanceof BigDecimal decimal) {
      return decimal(decimal);
    }
    if (!(cell instanceof TemporalAccessor time)) {
      return cell.toString();
    }
    int length = times.format(time);
    return new String(times.bytes(), 0, length, ISO_8859_1);
  }

  public static String decimal(BigDecimal value) {
    // toString is the faster of the two, and uses an exponent only for unusual scales.
    String text = value.toString();
    boolean expand = text.indexOf('E') >= 0 && Math.abs((long) value.scale()) <= MAX_PLAIN_SCALE;
    return expand ? value.toPlainString() : text;
  }
}
