package dev.pagewright.engine.internal.tool.argument;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Syntax;
import java.util.List;

/** The limits on a call's arguments. */
public final class ArgumentOptions {
  public static final Option<List<String>> IGNORE_ARGUMENT =
      Option.of(
          "ignore-argument",
          Syntax.NAMES,
          "",
          "An argument that a client adds to every call, to drop instead of refusing.");
  public static final Option<Integer> MAX_NESTING =
      Option.of("max-nesting", Syntax.COUNT, "64", "Deepest nesting in a request.");
  public static final Option<Integer> MAX_STRING_CHARS =
      Option.of("max-string-chars", Syntax.COUNT, "65536", "Longest string in an argument.");
  public static final Option<Integer> MAX_ARRAY_ITEMS =
      Option.of("max-array-items", Syntax.COUNT, "10000", "Longest array in an argument.");
  public static final Option<Integer> MAX_NUMBER_DIGITS =
      Option.of(
          "max-number-digits",
          Syntax.COUNT,
          "1000",
          "Longest number in an argument, its exponent counted.");

  public static final List<Option<?>> ALL =
      List.of(IGNORE_ARGUMENT, MAX_NESTING, MAX_STRING_CHARS, MAX_ARRAY_ITEMS, MAX_NUMBER_DIGITS);

  private ArgumentOptions() {}
}
