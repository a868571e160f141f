package dev.pagewright.engine.internal.output.file;

import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * Puts values into a sheet with their types, or as text where Excel's own type would change them.
 */
final class XlsxCells {
  private static final int MAX_CHARS = 32_767;
  private static final int MAX_DIGITS = 15;
  private static final int MAX_EXPONENT = 307;

  /** Excel's general format shows a longer whole number with an exponent. */
  private static final int MAX_GENERAL_DIGITS = 11;

  /** Before this day Excel's calendar is off by one, as it has a 29 February 1900. */
  private static final LocalDate FIRST_DAY = LocalDate.of(1900, 3, 1);

  private static final int LAST_YEAR = 9999;
  private static final String DAY = "yyyy-mm-dd";

  private static final String NOT_IN_XML =
      "[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\p{Cs}\\uFFFE\\uFFFF]";

  /** What XML can't hold, and an underscore that would be read as the start of such an escape. */
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile(NOT_IN_XML + "|_(?=x\\p{XDigit}{4}(?:_|" + NOT_IN_XML + "))");

  /** Shared strings stay in memory, so only so much text becomes one. */
  private static final int MAX_SHARED_CHARS = 1 << 20;

  private static final int CHARS_PER_SHARED = 64;

  final Caveats caveats = new Caveats();
  private final Worksheet sheet;
  private final CellText texts = new CellText();
  private long sharedChars;

  XlsxCells(Worksheet sheet) {
    this.sheet = sheet;
  }

  static ToolException pastLimit(String what) {
    return new ToolException(what + " in Excel. Use output=csv, since CSV has no such limit.");
  }

  void write(int row, int column, @Nullable Object cell, String field) {
    if (cell == null || cell instanceof Boolean) {
      // Null too, so that a row of nulls is still a row.
      sheet.value(row, column, (Boolean) cell);
    } else if (cell instanceof Number number) {
      if (!number(row, column, number)) {
        caveats.note(
            "A number that Excel would round, or can't hold, is written as text, which its formulas skip",
            field);
        text(row, column, texts.of(cell), field);
      }
    } else if (!isTime(cell)) {
      text(row, column, texts.of(cell), field);
    } else if (!time(row, column, cell)) {
      caveats.note(
          "A time that is finer than a millisecond, or outside Excel's calendar, is written as text",
          field);
      text(row, column, texts.of(cell), field);
    }
  }

  private boolean number(int row, int column, Number number) {
    if (!Cells.isFinite(number)) {
      return false;
    }
    BigDecimal exact = Cells.exact(number);
    long wholeDigits = (long) exact.precision() - exact.scale();
    BigDecimal kept =
        exact.signum() == 0 ? BigDecimal.ZERO : exact.round(new MathContext(MAX_DIGITS));
    if (exact.signum() != 0
        && (Math.abs(wholeDigits) > MAX_EXPONENT || kept.compareTo(exact) != 0)) {
      return false;
    }
    sheet.value(row, column, kept);
    if (wholeDigits > MAX_GENERAL_DIGITS && exact.scale() == 0) {
      format(row, column, "0");
    }
    return true;
  }

  private static boolean isTime(Object cell) {
    return cell instanceof LocalDate
        || cell instanceof LocalTime
        || cell instanceof LocalDateTime
        || isInstant(cell);
  }

  private static boolean isInstant(Object cell) {
    return cell instanceof Instant
        || cell instanceof OffsetDateTime
        || cell instanceof ZonedDateTime;
  }

  private boolean time(int row, int column, Object cell) {
    if (cell instanceof LocalTime time) {
      sheet.value(row, column, time.toNanoOfDay() / (double) Duration.ofDays(1).toNanos());
      return fits(time) && format(row, column, clock(time));
    }
    LocalDate day = Cells.day(cell, ZoneOffset.UTC);
    if (day.isBefore(FIRST_DAY) || day.getYear() > LAST_YEAR) {
      return false;
    }
    if (cell instanceof LocalDate) {
      sheet.value(row, column, day);
      return format(row, column, DAY);
    }
    // Excel has no zones, so an instant is in UTC, and its format says so.
    LocalDateTime time =
        cell instanceof LocalDateTime local
            ? local
            : LocalDateTime.ofInstant(Instant.from((TemporalAccessor) cell), ZoneOffset.UTC);
    sheet.value(row, column, time);
    return fits(time.toLocalTime())
        && format(
            row,
            column,
            DAY + " " + clock(time.toLocalTime()) + (isInstant(cell) ? " \"UTC\"" : ""));
  }

  private static boolean fits(LocalTime time) {
    return time.equals(time.truncatedTo(ChronoUnit.MILLIS));
  }

  private static String clock(LocalTime time) {
    return time.equals(time.withNano(0)) ? "hh:mm:ss" : "hh:mm:ss.000";
  }

  private boolean format(int row, int column, String format) {
    sheet.style(row, column).format(format).set();
    return true;
  }

  /** An inline string is never a formula, and unlike a shared one is not kept in memory. */
  private void text(int row, int column, String text, String field) {
    if (text.length() > MAX_CHARS) {
      throw pastLimit(
          field
              + " has a value of "
              + text.length()
              + " characters, and a cell holds "
              + MAX_CHARS);
    }
    String escaped =
        NEEDS_ESCAPE
            .matcher(text)
            .replaceAll(unit -> "_x%04X_".formatted((int) unit.group().charAt(0)));
    if (!escaped.equals(text)) {
      // openpyxl undoes just one escape, in this way, and only in a shared string.
      if (escaped.replace("x005F_", "").equals(text) && sharedChars < MAX_SHARED_CHARS) {
        sharedChars += CHARS_PER_SHARED + escaped.length();
        sheet.value(row, column, escaped);
        return;
      }
      caveats.note(
          "A control character, or text like _x0041_, is written with Excel's escapes, which Excel undoes and openpyxl shows",
          field);
    }
    if (text.equals(text.strip()) && text.indexOf('\n') < 0) {
      sheet.inlineString(row, column, escaped);
    } else {
      // Only this form tells Excel to keep white space.
      sheet.inlineString(row, column, RichText.builder().run(escaped).end().build());
    }
  }
}
