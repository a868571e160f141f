package dev.pagewright.processor.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method of a repository.
 *
 * @param signature its name with the types of its parameters, as a message names it
 * @param obstacle why generated code can't call it, or null if it can
 */
public record Method(
    String name,
    String signature,
    List<Parameter> parameters,
    Returns returns,
    boolean isStatic,
    Body body,
    boolean deprecated,
    @Nullable String obstacle,
    MethodAnnotations annotations,
    Origin origin) {

  /** What says which rows a method reads. */
  public enum Body {
    /** Its name, as Spring Data or Jakarta Data reads it. */
    DERIVED,
    /** The code of an interface's {@code default} method. */
    DEFAULT,
    /** The code of a class's instance method. */
    CLASS,
    /** Its annotations, a mapping file, or static code. */
    OTHER
  }

  /**
   * Returns the parameters, with each that a conversion builds replaced by what it is built from.
   */
  public List<Parameter> inputs() {
    return parameters.stream().flatMap(parameter -> parameter.inputs().stream()).toList();
  }

  public List<Parameter> parameters(Role.Kind kind) {
    return inputs().stream().filter(parameter -> parameter.role().kind() == kind).toList();
  }

  /** Returns whether the application's own code, and not a framework's, gives its rows. */
  public boolean hasCode() {
    return isStatic || body == Body.CLASS || body == Body.DEFAULT;
  }

  public boolean has(Role role) {
    return inputs().stream().anyMatch(parameter -> parameter.role().equals(role));
  }

  /** Returns whether the caller's sort can reach its rows: by a parameter, or around its query. */
  public boolean carriesSort() {
    return returns.is(Container.Kind.SOURCE)
        || inputs().stream().anyMatch(parameter -> parameter.role().carriesSort());
  }

  /** Returns the parameter that decides how the method pages, or null if it has none. */
  public @Nullable Parameter position() {
    return Stream.concat(
            parameters(Role.Kind.POSITION).stream(), parameters(Role.Kind.LIMIT).stream())
        .filter(parameter -> parameter.role().shape() != null)
        .findFirst()
        .orElse(null);
  }

  /** Returns whether callers continue by a cursor, rather than by an offset. */
  public boolean isByCursor() {
    return position() instanceof Parameter.After || returns.is(Container.Kind.CURSOR_PAGE);
  }

  /** Returns every filter, with records and beans flattened. */
  public List<Filter> filters() {
    List<Filter> filters = new ArrayList<>();
    for (Parameter parameter : parameters) {
      filters.addAll(parameter.filters());
    }
    return filters;
  }

  public Method withParameters(List<Parameter> others) {
    return new Method(
        name,
        signature,
        others,
        returns,
        isStatic,
        body,
        deprecated,
        obstacle,
        annotations,
        origin);
  }
}
