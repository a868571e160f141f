package dev.pagewright.processor.internal.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parameter of a repository's method. */
public sealed interface Parameter {
  String name();

  TypeName type();

  Role role();

  Origin origin();

  /** Returns the arguments of the tool that this parameter is made from. */
  default List<Filter> filters() {
    return List.of();
  }

  /** Returns the parameters that have a role of their own: this one, or those it is built from. */
  default List<Parameter> inputs() {
    return List.of(this);
  }

  /**
   * A type of the application's own, which a conversion builds from paging, the context and
   * filters.
   *
   * @param skipsNull whether null for its one input, as at the start of a keyset, stays null
   */
  record Built(
      String name,
      TypeName type,
      Converter converter,
      List<Parameter> inputs,
      boolean skipsNull,
      Origin origin)
      implements Parameter {
    @Override
    public Role role() {
      return inputs.get(0).role();
    }

    @Override
    public List<Filter> filters() {
      return inputs.stream().flatMap(input -> input.filters().stream()).toList();
    }

    public Built from(List<Parameter> others) {
      return new Built(name, type, converter, others, skipsNull, origin);
    }
  }

  /** A value that the application gives. Siblings must take it like a filter, but no caller can. */
  record Supplied(
      String name, TypeName type, Converter converter, boolean takesContext, Origin origin)
      implements Parameter {
    @Override
    public Role role() {
      return Role.FILTER;
    }
  }

  /** A parameter that {@code hiddenFilters} names, and that is always null. */
  record Hidden(String name, TypeName type, Origin origin) implements Parameter {
    @Override
    public Role role() {
      return Role.FILTER;
    }
  }

  /** A parameter about which its role says all. */
  record Plain(String name, TypeName type, Role role, Origin origin) implements Parameter {}

  /** A page number that counts from {@code first}. */
  record PageNumber(String name, TypeName type, Role role, int first, Origin origin)
      implements Parameter {}

  /** The value that a field had in the last row seen. */
  record After(String name, TypeName type, Role role, String field, Origin origin)
      implements Parameter {}

  /**
   * A parameter that carries the sort of a native query.
   *
   * @param columns the SQL for each field of a sort; a field that is not in it is left out
   */
  record SortByColumns(
      String name, TypeName type, Role role, Map<String, String> columns, Origin origin)
      implements Parameter {}

  /** One filter. */
  record Single(String name, TypeName type, Filter filter, Origin origin) implements Parameter {
    @Override
    public Role role() {
      return Role.FILTER;
    }

    @Override
    public List<Filter> filters() {
      return List.of(filter);
    }
  }

  /**
   * A record or bean with one filter for each property.
   *
   * @param others its values that are no filters, and so stay as the class sets them
   */
  record Flattened(
      String name,
      TypeName type,
      boolean isRecord,
      List<Part> parts,
      List<NamedValue> others,
      Origin origin)
      implements Parameter {
    @Override
    public Role role() {
      return Role.FILTER;
    }

    @Override
    public List<Filter> filters() {
      return parts.stream().flatMap(part -> Stream.ofNullable(part.filter())).toList();
    }
  }

  /**
   * A component of a record, or a property of a bean.
   *
   * @param setter the bean's setter or field
   * @param filter null for a component that the application hides or supplies, which callers can't
   *     set
   */
  record Part(
      TypeName type, Accessor setter, @Nullable Filter filter, @Nullable Supplied supplied) {}
}
