package dev.pagewright.query.internal.function;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every function of values that is called by name. */
public final class ScalarFunctions {
  public static final List<ScalarFunction> ALL =
      Stream.<ScalarFunction>concat(
              Stream.of(
                  new Round(),
                  new Abs(),
                  WholeNumber.FLOOR,
                  WholeNumber.CEIL,
                  new LetterCase("lower"),
                  new LetterCase("upper"),
                  new Trim(),
                  new Length(),
                  new Substring(),
                  new SplitPart(),
                  TextEnd.LEFT,
                  TextEnd.RIGHT,
                  new TextPosition(),
                  new Replace(),
                  new Concat()),
              DatePart.ALL.stream())
          .toList();

  private static final Map<String, String> SYNONYMS =
      Map.of("ceiling", "ceil", "substr", "substring", "char_length", "length");

  private ScalarFunctions() {}

  public static @Nullable ScalarFunction named(String name) {
    String own = SYNONYMS.getOrDefault(name, name);
    return ALL.stream().filter(function -> function.name().equals(own)).findAny().orElse(null);
  }
}
