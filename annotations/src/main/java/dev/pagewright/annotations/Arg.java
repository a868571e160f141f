package dev.pagewright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a filter: a parameter of a {@link PaginatedTool} method, or a property of a record or
 * bean that is such a parameter.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({
  ElementType.PARAMETER,
  ElementType.RECORD_COMPONENT,
  ElementType.FIELD,
  ElementType.METHOD
})
public @interface Arg {
  /** The argument's name. By default the Java name in snake_case. */
  String name() default "";

  /** What the model reads about the argument. By default its Javadoc. */
  String description() default "";

  /** Whether the caller may leave the argument out. The method then receives null. */
  boolean optional() default false;

  /**
   * The value when the caller leaves the argument out, spelled as a caller would: {@code "10"},
   * {@code "OPEN"}, {@code "2031-01-31"}, or a JSON array for a list.
   */
  String defaultValue() default "";
}
