package dev.pagewright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a {@link PaginatedTool} one of the business's own terms, which callers can write wherever a
 * field or a figure may stand. The compiler checks its expression.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
@Repeatable(Define.List.class)
public @interface Define {
  /** What callers write, such as {@code revenue}. */
  String name();

  /** What it stands for, in the language of calls, such as {@code sum(amount - tax)}. */
  String as();

  /** What the model reads about the term. By default its expression. */
  String description() default "";

  /** Holds the terms of a tool that has several. The compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.METHOD, ElementType.TYPE})
  @interface List {
    /** The terms. */
    Define[] value();
  }
}
