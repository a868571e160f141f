package dev.pagewright.engine.internal.common.config;

import dev.pagewright.runtime.internal.SetupException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One setting: the source of its flag, its variable and its help text. */
public final class Option<T> {
  private final String name;
  private final Syntax syntax;
  private final @Nullable String defaultText;
  private final @Nullable String description;
  private final @Nullable T defaultValue;

  private Option(
      String name, Syntax syntax, @Nullable String defaultText, @Nullable String description) {
    this.name = name;
    this.syntax = syntax;
    this.defaultText = defaultText;
    this.description = description;
    this.defaultValue = defaultText == null ? null : parse(defaultText, name);
  }

  /** Declares an option whose syntax gives a {@code T}. */
  public static <T> Option<T> of(
      String name, Syntax syntax, @Nullable String defaultText, String description) {
    return new Option<>(name, syntax, defaultText, description);
  }

  /** Declares an option that has no flag, since other users can read a command line. */
  public static Option<String> secret(String name) {
    return new Option<>(name, Syntax.TEXT, null, null);
  }

  @SafeVarargs
  public static List<Option<?>> join(List<Option<?>>... tables) {
    List<Option<?>> all = new ArrayList<>();
    for (List<Option<?>> table : tables) {
      all.addAll(table);
    }
    return List.copyOf(all);
  }

  public String name() {
    return name;
  }

  public String flag() {
    return "--" + name;
  }

  public String variable() {
    return "PAGEWRIGHT_" + name.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  public Syntax syntax() {
    return syntax;
  }

  public boolean isSecret() {
    return description == null;
  }

  /** Returns the help text, with the default. */
  public String help() {
    boolean stated = defaultText != null && syntax != Syntax.SWITCH && !syntax.isList();
    return description + (stated ? " By default " + defaultText + "." : "");
  }

  @Nullable T defaultValue() {
    return defaultValue;
  }

  /** Reads a value; {@code source} is what an error calls the place that it came from. */
  @SuppressWarnings("unchecked") // A declaration pairs the type with its syntax.
  T parse(String text, String source) {
    try {
      return (T) syntax.parse(text.strip());
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      String got = isSecret() ? "" : ", but is \"" + text + "\"";
      throw new SetupException(source + " must be " + syntax.expected() + got + ".", e);
    }
  }
}
