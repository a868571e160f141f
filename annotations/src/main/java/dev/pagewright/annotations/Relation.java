package dev.pagewright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Relates the rows of a {@link PaginatedTool} to those of another, so that one call can ask about
 * both, as in {@code customer.country = DE}. The related rows are those that the other tool would
 * give the same caller.
 *
 * <p>It leads to one row if {@link #to} is the other tool's key, or if it is {@link #unique}.
 * Otherwise it leads to a list.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
@Repeatable(Relation.List.class)
public @interface Relation {
  /** What callers write for the related row or list, such as {@code customer}. */
  String name();

  /** The name of the other tool, such as {@code list_customers}. */
  String tool();

  /** The fields of this tool's rows that are matched, which may be hidden. By default its key. */
  String[] from() default {};

  /** The other tool's fields that equal them, in the same order. By default its key. */
  String[] to() default {};

  /** Whether at most one row matches, though {@link #to} is not the other tool's key. */
  boolean unique() default false;

  /** What the model reads about the relation. */
  String description() default "";

  /** Holds the relations of a tool that has several. The compiler writes it. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.METHOD, ElementType.TYPE})
  @interface List {
    /** The relations. */
    Relation[] value();
  }
}
