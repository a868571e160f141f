package dev.pagewright.sql.internal.dialect;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.runtime.ToolException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/** Values that SQLite has no type for. Its driver sends them as text, which compares wrongly. */
final class SqliteValues {
  private static final Pattern OPEN_LIST = Pattern.compile("(?i)\\bin\\s*\\((?:[^()]*,)?\\s*$");

  private SqliteValues() {}

  /** Returns a statement in which each decimal is a number, and fails if it has a time. */
  static Sql adapted(Sql sql) {
    List<Object> values = sql.values().stream().map(SqliteValues::plain).toList();
    if (values.stream().noneMatch(BigDecimal.class::isInstance)) {
      return new Sql(sql.text(), values);
    }
    List<Integer> places = new QueryText(sql.text()).placeholders();
    if (places.size() != values.size() || sql.text().matches("(?s).*\\?\\d.*")) {
      throw new ToolException(
          "The tool's query binds a decimal, which SQLite takes only with one plain ? for each value. Its developer must write it so.");
    }
    List<Sql> parts = new ArrayList<>();
    int copied = 0;
    for (int i = 0; i < values.size(); i++) {
      int place = places.get(i);
      Sql value = Sql.value(values.get(i));
      parts.add(new Sql(sql.text().substring(copied, place), List.of()));
      if (values.get(i) instanceof BigDecimal) {
        // The cast turns a column of text into numbers too, except from within a list.
        boolean isListed = OPEN_LIST.matcher(sql.text()).region(0, place).find();
        parts.add(
            isListed
                ? Sql.of("{}, CAST({} AS NUMERIC)", value, value)
                : Sql.of("CAST({} AS NUMERIC)", value));
      } else {
        parts.add(value);
      }
      copied = place + 1;
    }
    parts.add(new Sql(sql.text().substring(copied), List.of()));
    return Sql.join("", parts);
  }

  private static Object plain(Object value) {
    boolean isTime = value instanceof TemporalAccessor || value instanceof Date;
    if ((isTime && !(value instanceof Enum)) || value instanceof UUID) {
      throw new ToolException(
          "The tool's query binds a value of the class "
              + value.getClass().getSimpleName()
              + ", which SQLite has no type for. Its developer must bind the text, number or bytes that the column holds. For times that are text, write unixepoch(x) >= ? and bind epoch seconds.");
    }
    Object number = value instanceof BigInteger whole ? new BigDecimal(whole) : value;
    return number instanceof BigDecimal decimal
            && decimal.scale() == 0
            && decimal.unscaledValue().bitLength() < Long.SIZE
        ? (Object) decimal.longValue()
        : number;
  }
}
