package dev.pagewright.engine.internal.common.config;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.internal.ServerSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of the options. A change gives a new instance. */
public final class Settings {
  public static final Settings DEFAULTS = new Settings(Map.of());

  private final Map<Option<?>, Object> values;

  private Settings(Map<Option<?>, Object> values) {
    this.values = values;
  }

  /** Returns these options as a server's code sets them, and then the environment. */
  public static Settings of(List<Option<?>> options, ServerSpec spec) {
    return DEFAULTS.withCode(options, spec.options()).withEnvironment(options, System.getenv());
  }

  /** Returns an option that has a default. */
  public <T> T get(Option<T> option) {
    return requireNonNull(find(option));
  }

  /** Returns an option, or null if it has no default and was not set. */
  @SuppressWarnings("unchecked") // Each value comes from its own option's parser.
  public <T> @Nullable T find(Option<T> option) {
    Object value = values.get(option);
    return value == null ? option.defaultValue() : (T) value;
  }

  /** Sets an option from text; {@code source} is what an error calls the place it came from. */
  public Settings with(Option<?> option, String text, String source) {
    Map<Option<?>, Object> changed = new HashMap<>(values);
    changed.put(option, option.parse(text, source));
    return new Settings(changed);
  }

  /** Sets those of the options that have a text under their name, as a builder collects them. */
  public Settings withCode(List<Option<?>> options, Map<String, String> texts) {
    Settings settings = this;
    for (Option<?> option : options) {
      String text = texts.get(option.name());
      settings = text == null ? settings : settings.with(option, text, option.name());
    }
    return settings;
  }

  /** Sets each option that has a {@code PAGEWRIGHT_*} variable. */
  public Settings withEnvironment(List<Option<?>> options, Map<String, String> environment) {
    Settings settings = this;
    for (Option<?> option : options) {
      String text = environment.get(option.variable());
      // An empty token is a failed lookup in some script. It must not turn authentication off.
      if (text != null && (!text.isBlank() || option.isSecret())) {
        Decoding.requireVariable(option.variable(), text);
        settings = settings.with(option, text, option.variable());
      }
    }
    return settings;
  }
}
