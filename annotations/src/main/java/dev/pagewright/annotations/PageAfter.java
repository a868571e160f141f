package dev.pagewright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the key of the last row seen, which is null at the start. The method returns the rows after
 * that key, in key order. A composite key has one such parameter for each part.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface PageAfter {
  /** The row field whose value this parameter receives. It may be hidden. */
  String value();
}
