package dev.pagewright.spring.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.server.internal.auth.AuthOptions;
import dev.pagewright.server.internal.http.HttpOptions;
import dev.pagewright.server.internal.http.ServerOptions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.boot.context.properties.source.UnboundElementsSourceFilter;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/**
 * The {@code pagewright.*} properties. Most are the server's options, under the names of their
 * flags and in their syntax, so an option that the server gains is a property too.
 */
final class PagewrightProperties {
  static final String PREFIX = "pagewright.";
  static final String ISSUER = "spring.security.oauth2.resourceserver.jwt.issuer-uri";
  static final String STDIO = "stdio";
  static final String NO_AUTH = "no-auth";
  static final String PATH_PLACEHOLDER = "${pagewright.path:/mcp}";

  private static final String ACCESS_RULES = "access-rules";
  private static final String MAX_CONNECTIONS = "max-connections";
  private static final List<String> OWN =
      List.of(
          "enabled",
          "path",
          STDIO,
          "name",
          "instructions",
          "access",
          ACCESS_RULES,
          "optional-filters",
          "transaction",
          "isolation",
          "transaction-manager",
          MAX_CONNECTIONS);

  /** The options for what the application does itself. */
  private static final List<Option<?>> UNUSED =
      Option.join(List.of(HttpOptions.HTTP), AuthOptions.ALL).stream()
          .filter(option -> !option.equals(AuthOptions.OAUTH_SCOPES))
          .toList();

  private static final Pattern FLAG_OR_VARIABLE =
      Pattern.compile("(?<![\\w\"-])(?:--([a-z][a-z-]*)|PAGEWRIGHT_([A-Z_]+))");

  private final Environment environment;

  PagewrightProperties(Environment environment) {
    this.environment = environment;
    refuseUnused();
    refuseUnknown();
    requirePaths();
  }

  /** Returns the name of each property, without its prefix. */
  static List<String> names() {
    return Stream.concat(OWN.stream(), options().map(Option::name)).toList();
  }

  private static Stream<Option<?>> options() {
    return ServerOptions.ALL.stream().filter(option -> !UNUSED.contains(option));
  }

  static boolean isOn(Environment environment, String name) {
    return Binder.get(environment).bind(PREFIX + name, Boolean.class).orElse(false);
  }

  boolean isOn(String name) {
    return isOn(environment, name);
  }

  @Nullable String text(String name) {
    return Binder.get(environment).bind(PREFIX + name, String.class).orElse(null);
  }

  List<String> list(String name) {
    return Binder.get(environment)
        .bind(PREFIX + name, Bindable.listOf(String.class))
        .orElse(List.of());
  }

  <E extends Enum<E>> E choice(String name, E usual) {
    String text = text(name);
    List<E> choices = List.of(usual.getDeclaringClass().getEnumConstants());
    return !StringUtils.hasText(text)
        ? usual
        : choices.stream()
            .filter(
                choice ->
                    choice
                        .name()
                        .equalsIgnoreCase(requireNonNull(text).strip().replaceAll("[- ]", "_")))
            .findFirst()
            .orElseThrow(
                () -> invalid(name, "one of " + choices.toString().toLowerCase(Locale.ROOT)));
  }

  @Nullable Integer maxConnections() {
    String text = requireNonNullElse(text(MAX_CONNECTIONS), "").strip();
    if (!text.matches("|[1-9]\\d{0,8}")) {
      throw invalid(MAX_CONNECTIONS, "a whole number from 1");
    }
    return text.isEmpty() ? null : Integer.valueOf(text);
  }

  private SetupException invalid(String name, String expected) {
    return new SetupException(
        PREFIX + name + " must be " + expected + ", but is \"" + text(name) + "\".");
  }

  /** Returns the rule of each glob. */
  Map<String, String> accessRules() {
    if (StringUtils.hasText(text(ACCESS_RULES))) {
      throw invalid(ACCESS_RULES, "followed by a glob, as in " + ACCESS_RULES + "[*_export]");
    }
    return Binder.get(environment)
        .bind(PREFIX + ACCESS_RULES, Bindable.mapOf(String.class, String.class))
        .orElse(Map.of());
  }

  String name() {
    String name = text("name");
    return StringUtils.hasText(name)
        ? requireNonNull(name)
        : environment.getProperty("spring.application.name", "application");
  }

  String path() {
    return environment.resolvePlaceholders(PATH_PLACEHOLDER);
  }

  /** Returns where Spring MVC is mapped, which {@link #path} lies below; empty for the root. */
  String servletPath() {
    return environment.getProperty("spring.mvc.servlet.path", "").replaceAll("/+$", "");
  }

  void applyTo(PagewrightServer.Builder server) {
    String instructions = text("instructions");
    if (instructions != null) {
      server.instructions(instructions);
    }
    options().forEach(option -> apply(option, server));
  }

  private void apply(Option<?> option, PagewrightServer.Builder server) {
    String text = option.syntax().isList() ? joined(option.name()) : text(option.name());
    // As with a variable, an empty value sets nothing, and an empty secret is an error.
    if (text == null || (text.isBlank() && !option.isSecret())) {
      return;
    }
    try {
      server.option(option.name(), text);
    } catch (SetupException e) {
      // The message starts with the option's name.
      throw new SetupException(PREFIX + e.getMessage());
    }
  }

  private @Nullable String joined(String name) {
    return list(name).isEmpty() ? null : String.join(",", list(name));
  }

  /** Runs a step of the start, and has its complaint name properties in place of flags. */
  static <T> T inTheirTerms(Supplier<T> step) {
    try {
      return step.get();
    } catch (SetupException e) {
      throw new SetupException(
          FLAG_OR_VARIABLE
              .matcher(String.valueOf(e.getMessage()))
              .replaceAll(
                  found ->
                      PREFIX
                          + requireNonNullElse(found.group(1), found.group(2))
                              .toLowerCase(Locale.ROOT)
                              .replace('_', '-')));
    }
  }

  private void refuseUnused() {
    for (Option<?> option : UNUSED) {
      if (text(option.name()) != null || joined(option.name()) != null) {
        throw new SetupException(
            PREFIX
                + option.name()
                + " has no effect in Spring Boot, where the application has the port and Spring"
                + " Security signs callers in. Remove it.");
      }
    }
    if (joined(AuthOptions.OAUTH_SCOPES.name()) != null && !environment.containsProperty(ISSUER)) {
      throw new SetupException(
          "pagewright.oauth-scopes has no effect without the issuer that clients ask for them. Set "
              + ISSUER
              + ", or remove it.");
    }
  }

  /** A misspelt pagewright.exclude-tools would leave its tools on. */
  private void refuseUnknown() {
    List<ConfigurationPropertyName> known =
        names().stream().map(name -> ConfigurationPropertyName.of(PREFIX + name)).toList();
    ConfigurationPropertyName rules = ConfigurationPropertyName.of(PREFIX + ACCESS_RULES);
    ConfigurationPropertyName root = ConfigurationPropertyName.of("pagewright");
    for (ConfigurationPropertySource source : ConfigurationPropertySources.get(environment)) {
      // As in Boot's own check, variables and system properties may belong to something else.
      if (source instanceof IterableConfigurationPropertySource names
          && new UnboundElementsSourceFilter().apply(source)) {
        for (ConfigurationPropertyName name : names.filter(root::isAncestorOf)) {
          if (!rules.isAncestorOf(name)
              && !known.contains(name.isLastElementIndexed() ? name.getParent() : name)) {
            throw new SetupException(
                "There is no property "
                    + name
                    + "."
                    + Spelling.suggestion(
                        name.toString(), known.stream().map(Object::toString).toList()));
          }
        }
      }
    }
  }

  private void requirePaths() {
    String path = path();
    if (!path.matches("(/[\\w~-][\\w.~-]*)+")) {
      throw new SetupException(
          "pagewright.path must be a path such as /mcp or /api/mcp, but is \"" + path + "\".");
    }
    String url = text("public-url");
    if (url != null && !url.isBlank() && !url.strip().replaceAll("/+$", "").endsWith(path)) {
      throw new SetupException(
          "pagewright.public-url must be the URL at which clients reach pagewright.path, and so end"
              + " with "
              + path
              + ", but is \""
              + url
              + "\".");
    }
  }
}
