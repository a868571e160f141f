package dev.pagewright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a page number. Callers still page by offset, and may use any offset. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface PageNumber {
  /** The number of the first page, 0 or 1. It has no default, as a wrong guess would lose rows. */
  int first();
}
