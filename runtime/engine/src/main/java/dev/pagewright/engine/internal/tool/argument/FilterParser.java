package dev.pagewright.engine.internal.tool.argument;

import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Scalars;
import dev.pagewright.query.internal.text.Times;
import dev.pagewright.runtime.spi.FilterType;
import dev.pagewright.runtime.spi.FilterType.Constraint;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringJoiner;

/** Turns a JSON value into the Java value of a filter, and enforces the filter's constraints. */
final class FilterParser {
  private static final String NUMBER = "a number such as 1250.50";
  private static final String WHOLE_NUMBER = "a whole number";

  private final Values values;

  FilterParser(Values values) {
    this.values = values;
  }

  Object parse(FilterType<?> type, Object json) {
    FilterType<?> element = type.element();
    Object value;
    if (element != null) {
      value = collection(type.javaType(), element, json);
    } else if (type.javaType() == Enum.class) {
      value = EnumSpellings.choose(values.text(json), type.constants());
    } else {
      value = single(type.javaType(), json);
    }
    for (Constraint constraint : type.constraints()) {
      if (!holds(constraint, value)) {
        throw InvalidArgumentException.expected(expected(type));
      }
    }
    return value;
  }

  private Collection<Object> collection(Class<?> kind, FilterType<?> element, Object json) {
    Collection<Object> items = kind == Set.class ? new LinkedHashSet<>() : new ArrayList<>();
    boolean namesWithoutCommas =
        element.javaType() == Enum.class
            && !String.join("", element.constants().keySet()).contains(",");
    for (Object item : values.array(json, namesWithoutCommas)) {
      try {
        items.add(parse(element, item));
      } catch (InvalidArgumentException refusal) {
        throw new InvalidArgumentException(
            "for the item " + ArgumentReader.show(item) + ", " + refusal.reason());
      }
    }
    return items;
  }

  private Object single(Class<?> type, Object json) {
    return switch (type.getSimpleName()) {
      case "String" -> values.text(json);
      case "Boolean" -> values.bool(json);
      case "Character" -> character(values.text(json));
      case "Byte" -> (byte) values.integer(json, Byte.MIN_VALUE, Byte.MAX_VALUE);
      case "Short" -> (short) values.integer(json, Short.MIN_VALUE, Short.MAX_VALUE);
      case "Integer" -> (int) values.integer(json, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case "Long" -> values.integer(json, Long.MIN_VALUE, Long.MAX_VALUE);
      case "BigInteger" -> values.whole(json, WHOLE_NUMBER);
      case "BigDecimal" -> values.decimal(json, NUMBER);
      case "Float", "Double" -> floating(type, values.approximate(json, NUMBER));
      case "UUID" -> Scalars.uuid(values.text(json));
      default -> Times.parse(type, values.text(json));
    };
  }

  private static char character(String text) {
    if (text.length() != 1) {
      throw InvalidArgumentException.expected("one character");
    }
    return text.charAt(0);
  }

  private static Number floating(Class<?> type, BigDecimal exact) {
    Number near = type == Float.class ? (Number) exact.floatValue() : (Number) exact.doubleValue();
    if (Double.isInfinite(near.doubleValue()) || (near.doubleValue() == 0 && exact.signum() != 0)) {
      throw InvalidArgumentException.expected(
          "a number within the range of a " + type.getSimpleName());
    }
    return near;
  }

  private static boolean holds(Constraint constraint, Object value) {
    if (constraint instanceof Constraint.Minimum minimum) {
      return compare(value, minimum.bound()) >= (minimum.inclusive() ? 0 : 1);
    }
    if (constraint instanceof Constraint.Maximum maximum) {
      return compare(value, maximum.bound()) <= (maximum.inclusive() ? 0 : -1);
    }
    if (constraint instanceof Constraint.Size size) {
      int length = value instanceof Collection<?> items ? items.size() : value.toString().length();
      return length >= size.min() && length <= size.max();
    }
    if (constraint instanceof Constraint.Matches matches) {
      return matches.pattern().matcher(new MeteredText(value.toString())).matches();
    }
    return !value.toString().isBlank();
  }

  private static int compare(Object number, BigDecimal bound) {
    return new BigDecimal(number.toString()).compareTo(bound);
  }

  /** Describes the values that a type allows. */
  static String expected(FilterType<?> type) {
    StringJoiner rules = new StringJoiner(" and ", " that ", "").setEmptyValue("");
    for (Constraint constraint : type.constraints()) {
      rules.add(rule(constraint, type.element() == null ? "characters" : "items"));
    }
    FilterType<?> element = type.element();
    return element == null
        ? kind(type) + rules
        : "an array" + rules + ", each item " + expected(element);
  }

  private static String kind(FilterType<?> type) {
    return switch (type.javaType().getSimpleName()) {
      case "Enum" -> "one of " + String.join(", ", type.constants().keySet());
      case "String" -> "a string";
      case "Boolean" -> "true or false";
      case "Character" -> "one character";
      case "Byte", "Short", "Integer", "Long", "BigInteger" -> WHOLE_NUMBER;
      case "BigDecimal", "Float", "Double" -> "a number";
      case "UUID" -> Scalars.UUID_FORM;
      default -> Times.expected(type.javaType());
    };
  }

  private static String rule(Constraint constraint, String unit) {
    if (constraint instanceof Constraint.Minimum minimum) {
      return (minimum.inclusive() ? "is at least " : "is above ") + minimum.bound().toPlainString();
    }
    if (constraint instanceof Constraint.Maximum maximum) {
      return (maximum.inclusive() ? "is at most " : "is below ") + maximum.bound().toPlainString();
    }
    if (constraint instanceof Constraint.Size size) {
      String range = size.max() == Integer.MAX_VALUE ? " or more " : " to " + size.max() + " ";
      return "has " + size.min() + range + unit;
    }
    if (constraint instanceof Constraint.Matches matches) {
      return "matches " + matches.pattern();
    }
    return "is not blank";
  }
}
