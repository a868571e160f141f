package dev.pagewright.engine.internal.tool.argument;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Filter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the arguments of one call, and collects their faults into one error. */
public final class ArgumentReader {
  /** The argument that holds the filters, for a tool that stands for many. */
  public static final String FILTERS = "filters";

  private static final int SHOWN_FAULTS = 30;

  private final String tool;
  private final Set<BuiltInArgument> builtIns;
  private final Map<String, ?> sent;
  private final Settings settings;
  private final Values values;
  private final List<String> known = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private boolean hasFilterItems;

  /** Creates a reader, for which any built-in argument but those given is absent. */
  public ArgumentReader(
      String tool, Set<BuiltInArgument> builtIns, Map<String, ?> sent, Settings settings) {
    this.builtIns = builtIns;
    this.tool = tool;
    this.sent = sent;
    this.settings = settings;
    this.values = new Values(settings);
  }

  /**
   * Makes this the reader of a tool that stands for many, whose {@code from} has been read.
   *
   * @param isStructured whether the answer is JSON in any case, so that a format means nothing
   */
  public void readCompactly(String from, boolean isStructured) {
    take(from);
    if (isStructured) {
      take(BuiltInArgument.RESPONSE_FORMAT.wireName());
    }
    hasFilterItems = true;
  }

  /** Returns whether the tool has this argument. */
  public boolean takes(BuiltInArgument argument) {
    return builtIns.contains(argument);
  }

  public Values values() {
    return values;
  }

  /** Returns whether the call has a value for an argument, which is then still to be read. */
  public boolean isSent(BuiltInArgument argument) {
    return builtIns.contains(argument) && !isAbsent(take(argument.wireName()));
  }

  /** Returns an argument, or null if it is absent or has a fault. */
  public <T> @Nullable T optional(BuiltInArgument argument, Function<Object, T> parser) {
    return builtIns.contains(argument) ? optional(argument.wireName(), parser) : null;
  }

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
  public long integer(BuiltInArgument argument, long min, long max, long fallback) {
    Object value = builtIns.contains(argument) ? take(argument.wireName()) : null;
    try {
      return isAbsent(value) ? fallback : values.integer(requireNonNull(value), min, max);
    } catch (InvalidArgumentException refusal) {
      fault(argument.wireName(), value, refusal);
      return fallback;
    }
  }

  /** Returns one of the choices, or the first of them if the argument is absent. */
  public String choice(BuiltInArgument argument, List<String> choices) {
    String choice = optional(argument, value -> Spelling.choose(values.text(value), choices));
    return choice == null ? choices.get(0) : choice;
  }

  /** Gives a reader each item of an array of strings. Each faulty item is a fault of its own. */
  public void forEachString(BuiltInArgument argument, Consumer<String> reader) {
    items(argument, returning(reader), false);
  }

  /** As {@link #forEachString}, for names and expressions: "a,b" means two. */
  public void forEachName(BuiltInArgument argument, Consumer<String> reader) {
    items(argument, returning(reader), true);
  }

  /**
   * Shows the sound items of an argument that is still to be read, which is when its faults count.
   */
  public void lookAhead(BuiltInArgument argument, Consumer<String> reader) {
    new ArgumentReader(tool, builtIns, sent, settings).forEachName(argument, reader);
  }

  private static UnaryOperator<String> returning(Consumer<String> reader) {
    return text -> {
      reader.accept(text);
      return text;
    };
  }

  /** Returns what the items of {@link #forEachName} stand for. Repeats count once. */
  public <T> List<T> names(BuiltInArgument argument, Function<String, T> parser) {
    List<T> names = items(argument, parser, true);
    return names.size() < 2 ? names : List.copyOf(new LinkedHashSet<>(names));
  }

  private <T> List<T> items(
      BuiltInArgument argument, Function<String, T> parser, boolean splitAtCommas) {
    List<?> items =
        isSent(argument) ? optional(argument, value -> values.array(value, splitAtCommas)) : null;
    if (items == null) {
      return List.of();
    }
    List<T> parsed = new ArrayList<>();
    for (Object item : items) {
      T value = parse(argument.wireName(), item, text -> parser.apply(values.text(text)));
      if (value != null) {
        parsed.add(value);
      }
    }
    return parsed;
  }

  private @Nullable Object take(String name) {
    if (!known.contains(name)) {
      known.add(name);
    }
    return sent.get(name);
  }

  private static boolean isAbsent(@Nullable Object value) {
    return value == null || (value instanceof String text && text.isBlank());
  }

  private <T> @Nullable T parse(String name, Object value, Function<Object, T> parser) {
    try {
      return parser.apply(value);
    } catch (InvalidArgumentException refusal) {
      fault(name, value, refusal);
      return null;
    }
  }

  private void fault(String name, @Nullable Object value, InvalidArgumentException refusal) {
    faults.add(name + ": got " + show(value) + "; " + refusal.reason());
  }

  public FilterValues filters(List<Filter<?>> filters) {
    if (!hasFilterItems) {
      return FilterValues.read(filters, this);
    }
    List<String> names = filters.stream().map(Filter::name).toList();
    Map<String, Object> given = optional(FILTERS, items -> FilterItems.read(items, names, values));
    ArgumentReader items =
        new ArgumentReader(tool, Set.of(), requireNonNullElse(given, Map.of()), settings);
    FilterValues read = FilterValues.read(filters, items);
    items.faults.forEach(fault -> faults.add(FILTERS + ": " + fault));
    for (String name : names) {
      if (!known.contains(name) && sent.containsKey(name)) {
        take(name);
        faults.add(name + ": is a filter of this data. Put " + name + "=value in filters.");
      }
    }
    return read;
  }

  public boolean hasFaults() {
    return !faults.isEmpty();
  }

  /** Refuses every argument that was not read, and throws if there was any fault. */
  public void finish() {
    int unknown = 0;
    for (String name : sent.keySet()) {
      if (!known.contains(name) && !settings.get(ArgumentOptions.IGNORE_ARGUMENT).contains(name)) {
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
  static String show(@Nullable Object value) {
    return Quoting.shorten(Json.toText(value));
  }
}
