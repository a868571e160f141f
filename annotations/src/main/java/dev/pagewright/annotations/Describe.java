package dev.pagewright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says on a {@link PaginatedTool} what a field or a filter means, with no edit to its own class.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
@Repeatable(Describe.List.class)
public @interface Describe {
  /** An exposed field, or a dotted path to one. */
  String field() default "";

  /** A filter. Give it beside {@link #field} to describe both. */
  String filter() default "";

  /** What the model reads about it, such as {@code 0 is a success, 1 a failure}. */
  String as() default "";

  /** What the values of a field stand for. */
  Type type() default Type.DECLARED;

  /** What the values of a field stand for. */
  enum Type {
    /** What their Java type says. */
    DECLARED,
    /** Instants, as whole milliseconds since 1970 in UTC. */
    EPOCH_MILLIS,
    /** Instants, as whole seconds since 1970 in UTC. */
    EPOCH_SECONDS
  }

  /** Holds the descriptions of a tool that has several. The compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.METHOD, ElementType.TYPE})
  @interface List {
    /** The descriptions. */
    Describe[] value();
  }
}
