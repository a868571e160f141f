package dev.pagewright.runtime.argument;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.config.Settings;
import dev.pagewright.runtime.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the arguments of one call, and collects their faults into one error. */
public final class ArgumentReader {
  private static final int SHOWN_CHARS = 80;
  private static final int SHOWN_FAULTS = 30;

  private final String tool;
  private final Map<String, ?> sent;
  private final Settings settings;
  private final Values values;
  private final List<String> known = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  public ArgumentReader(String tool, Map<String, ?> sent, Settings settings) {
    this.tool = tool;
    this.sent = sent;
    this.settings = settings;
    this.values = new Values(settings);
  }

  public Values values() {
    return values;
  }

  /** Returns an argument, or null if it is absent or has a fault. */
  public <T> @Nullable T optional(String name, Function<Object, T> parser) {
    Object value = take(name);
    return isAbsent(value) ? null : parse(name, requireNonNull(value), parser);
  }

  /** Returns an argument, or null after noting that it is missing or has a fault. */
  public <T> @Nullable T required(String name, String expected, Function<Object, T> parser) {
    Object value = take(name);
    if (value == null) {
      faults.add(name + ": missing; expected " + expected + ".");
      return null;
    }
    return parse(name, value, parser);
  }

  /** Returns a whole number within bounds, or the fallback. */
  public long integer(String name, long min, long max, long fallback) {
    Object value = take(name);
    try {
      return isAbsent(value) ? fallback : values.integer(requireNonNull(value), min, max);
    } catch (Refusal refusal) {
      fault(name, value, refusal);
      return fallback;
    }
  }

  /** Returns one of the choices, or the first of them if the argument is absent. */
  public String choice(String name, List<String> choices) {
    String choice = optional(name, value -> Spelling.choose(values.text(value), choices));
    return choice == null ? choices.get(0) : choice;
  }

  /** Returns the items of an array of strings. Each faulty item is a fault of its own. */
  public <T> List<T> strings(String name, Function<String, T> parser) {
    return items(name, parser, false);
  }

  /**
   * As {@link #strings}, for names: they hold no commas, so "a,b" means two. Repeats count once.
   */
  public <T> List<T> names(String name, Function<String, T> parser) {
    List<T> names = items(name, parser, true);
    return names.size() < 2 ? names : List.copyOf(new LinkedHashSet<>(names));
  }

  private <T> List<T> items(String name, Function<String, T> parser, boolean splitAtCommas) {
    List<?> items = optional(name, value -> values.array(value, splitAtCommas));
    if (items == null) {
      return List.of();
    }
    List<T> parsed = new ArrayList<>();
    for (Object item : items) {
      T value = parse(name, item, text -> parser.apply(values.text(text)));
      if (value != null) {
        parsed.add(value);
      }
    }
    return parsed;
  }

  private @Nullable Object take(String name) {
    known.add(name);
    return sent.get(name);
  }

  private static boolean isAbsent(@Nullable Object value) {
    return value == null || (value instanceof String text && text.isBlank());
  }

  private <T> @Nullable T parse(String name, Object value, Function<Object, T> parser) {
    try {
      return parser.apply(value);
    } catch (Refusal refusal) {
      fault(name, value, refusal);
      return null;
    }
  }

  private void fault(String name, @Nullable Object value, Refusal refusal) {
    faults.add(name + ": got " + show(value) + "; " + refusal.reason());
  }

  public boolean hasFaults() {
    return !faults.isEmpty();
  }

  /** Refuses every argument that was not read, and throws if there was any fault. */
  public void finish() {
    int unknown = 0;
    for (String name : sent.keySet()) {
      if (!known.contains(name) && !settings.get(Option.IGNORE_ARGUMENT).contains(name)) {
        String advice = unknown++ < SHOWN_FAULTS ? Spelling.suggestion(name, known) : "";
        faults.add(show(name) + ": no such argument." + advice);
      }
    }
    if (faults.isEmpty()) {
      return;
    }
    StringBuilder message = new StringBuilder("Invalid arguments for " + tool + ":");
    faults.stream().limit(SHOWN_FAULTS).forEach(fault -> message.append("\n- ").append(fault));
    if (faults.size() > SHOWN_FAULTS) {
      message.append("\n- and ").append(faults.size() - SHOWN_FAULTS).append(" more.");
    }
    if (unknown > 0) {
      message.append("\nThe arguments are: ").append(String.join(", ", known)).append('.');
    }
    throw new ToolException(message.toString());
  }

  /** Returns a value as one short line of JSON. */
  public static String show(@Nullable Object value) {
    String json = Json.toText(value);
    int length = json.codePointCount(0, json.length());
    return length <= SHOWN_CHARS
        ? json
        : json.substring(0, json.offsetByCodePoints(0, SHOWN_CHARS))
            + "... ("
            + length
            + " characters)";
  }
}
