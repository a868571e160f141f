package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.diagnostic.Suggestion;
import dev.pagewright.processor.internal.model.Constraint;
import dev.pagewright.processor.internal.model.FilterScalar;
import dev.pagewright.processor.internal.model.FilterType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Checks that a default is spelled in the clean form of its type, and keeps the constraints. */
final class DefaultValues {
  /** The runtime's default limit on the digits of an argument. */
  private static final int MAX_DIGITS = 1000;

  private DefaultValues() {}

  /** Returns what is wrong with the default, as the end of a sentence, or null. */
  static @Nullable String fault(FilterType type, String text) {
    if (type instanceof FilterType.Many many) {
      return faultOfArray(many, text);
    }
    if (type instanceof FilterType.Choice choice) {
      List<String> names = choice.type().names();
      // The values of a @JsonValue are checked by the first call that needs the default.
      return choice.type().nameOf(text) != null || choice.type().hasValues()
          ? null
          : "is not a constant of "
              + choice.type().type().simpleName()
              + "."
              + Suggestion.among(names, text);
    }
    FilterScalar scalar = ((FilterType.Single) type).scalar();
    if (!isSpelledAs(scalar, text)) {
      return "is not a valid %s, such as \"%s\"."
          .formatted(scalar.javaClass().getSimpleName(), scalar.example());
    }
    return broken(type, text.strip(), text.strip().length());
  }

  private static @Nullable String faultOfArray(FilterType.Many type, String text) {
    List<String> items = ArrayParser.parse(text);
    if (items == null) {
      return "is not a JSON array of single values, such as [\"a\", \"b\"].";
    }
    for (String item : items) {
      String fault = fault(type.item(), item);
      if (fault != null) {
        return "has the item \"" + item + "\", which " + fault;
      }
    }
    return broken(type, text, type.isSet() ? Set.copyOf(items).size() : items.size());
  }

  private static @Nullable String broken(FilterType type, String text, int size) {
    return type.constraints().stream().allMatch(constraint -> holds(constraint, text, size))
        ? null
        : "breaks the filter's own constraints.";
  }

  private static boolean holds(Constraint constraint, String text, int size) {
    if (constraint instanceof Constraint.Minimum minimum) {
      return new BigDecimal(text).compareTo(minimum.bound()) >= (minimum.inclusive() ? 0 : 1);
    }
    if (constraint instanceof Constraint.Maximum maximum) {
      return new BigDecimal(text).compareTo(maximum.bound()) <= (maximum.inclusive() ? 0 : -1);
    }
    if (constraint instanceof Constraint.Size bounds) {
      return size >= bounds.min() && size <= bounds.max();
    }
    if (constraint instanceof Constraint.Matches matches) {
      return Pattern.compile(matches.regex(), matches.flags()).matcher(text).matches();
    }
    return !text.isBlank();
  }

  private static boolean isSpelledAs(FilterScalar scalar, String text) {
    try {
      return parse(scalar, text) != null;
    } catch (IllegalArgumentException | DateTimeException e) {
      return false;
    }
  }

  private static @Nullable Object parse(FilterScalar scalar, String text) {
    return switch (scalar) {
      case STRING -> text;
      case CHARACTER -> text.strip().length() == 1 ? text : null;
      case BOOLEAN -> text.equals("true") || text.equals("false") ? text : null;
      case BYTE -> Byte.valueOf(text);
      case SHORT -> Short.valueOf(text);
      case INTEGER -> Integer.valueOf(text);
      case LONG -> Long.valueOf(text);
      case BIG_INTEGER -> new BigInteger(text);
      case FLOAT -> inRange(text, new BigDecimal(text).floatValue());
      case DOUBLE -> inRange(text, new BigDecimal(text).doubleValue());
      case BIG_DECIMAL -> Math.abs((long) new BigDecimal(text).scale()) < MAX_DIGITS ? text : null;
      case UUID -> UUID.fromString(text).toString().equalsIgnoreCase(text) ? text : null;
      case DATE, INSTANT, OFFSET_DATE_TIME -> OffsetDateTime.parse(text);
      case ZONED_DATE_TIME -> ZonedDateTime.parse(text);
      case LOCAL_DATE -> LocalDate.parse(text);
      case LOCAL_TIME -> LocalTime.parse(text);
      case LOCAL_DATE_TIME -> LocalDateTime.parse(text);
      case OFFSET_TIME -> OffsetTime.parse(text);
      case YEAR -> Year.parse(text);
      case YEAR_MONTH -> YearMonth.parse(text);
      case MONTH_DAY -> MonthDay.parse(text);
      case DURATION -> Duration.parse(text);
      case PERIOD -> Period.parse(text);
      case ZONE_ID -> ZoneId.of(text);
      case ZONE_OFFSET -> ZoneOffset.of(text);
    };
  }

  private static @Nullable Object inRange(String text, double nearest) {
    boolean underflows = nearest == 0 && new BigDecimal(text).signum() != 0;
    return Double.isFinite(nearest) && !underflows ? text : null;
  }

  /** A class of its own, so that Jackson's parser is loaded only for the default of a list. */
  private static final class ArrayParser {
    static @Nullable List<String> parse(String text) {
      try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), text)) {
        if (parser.nextToken() != JsonToken.START_ARRAY) {
          return null;
        }
        List<String> items = new ArrayList<>();
        for (JsonToken t = parser.nextToken(); t != JsonToken.END_ARRAY; t = parser.nextToken()) {
          if (!t.isScalarValue() || t == JsonToken.VALUE_NULL) {
            return null;
          }
          items.add(parser.getString());
        }
        return parser.nextToken() == null ? items : null;
      } catch (JacksonException e) {
        return null;
      }
    }
  }
}
