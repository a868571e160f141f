package dev.pagewright.engine.internal.tool.argument;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Spelling;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads {@code sort}: names, each with a {@code -} in front for descending order. */
public final class SortArgument {
  private static final List<String> ASCENDING = List.of(" asc", ":asc");
  private static final List<String> DESCENDING = List.of(" desc", ":desc");
  private static final Pattern ORDER_OF_NULLS = Pattern.compile("(?i)\\snulls\\s(?:first|last)$");

  /** One name to sort by. */
  public record Term(String name, boolean descending) {}

  private SortArgument() {}

  public static List<Term> read(
      ArgumentReader arguments, BuiltInArgument argument, Collection<String> names) {
    return read(arguments, argument, text -> Spelling.choose(text, names));
  }

  /** Takes in {@code names} what gives the name that a text stands for, or refuses it. */
  public static List<Term> read(
      ArgumentReader arguments, BuiltInArgument argument, UnaryOperator<String> names) {
    Map<String, Boolean> directions = new HashMap<>();
    return arguments.names(
        argument,
        text -> {
          Term typed = parse(text);
          String name = names.apply(typed.name().strip());
          if (directions.computeIfAbsent(name, unused -> typed.descending())
              != typed.descending()) {
            throw new InvalidArgumentException(name + " can't be sorted in both directions.");
          }
          return new Term(name, typed.descending());
        });
  }

  private static Term parse(String text) {
    if (ORDER_OF_NULLS.matcher(text).find()) {
      throw new InvalidArgumentException(
          "nulls always come last, so leave that out. To have them first, start with -case when x is null then 1 else 0 end.");
    }
    if (text.startsWith("-") || text.startsWith("+")) {
      return new Term(text.substring(1), text.startsWith("-"));
    }
    int split = Math.max(text.lastIndexOf(' '), text.lastIndexOf(':'));
    String suffix = split < 0 ? "" : text.substring(split).toLowerCase(Locale.ROOT);
    return ASCENDING.contains(suffix) || DESCENDING.contains(suffix)
        ? new Term(text.substring(0, split), DESCENDING.contains(suffix))
        : new Term(text, false);
  }
}
