package dev.pagewright.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates {@code <Class>Server}, whose {@code main} serves this class's tools.
 *
 * <p>The class needs a constructor without arguments, and is closed at exit if it is {@link
 * AutoCloseable}. To add other repositories or settings it implements {@code ServerSetup}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ToolServer {
  /** The name that clients see. By default the class's name in snake_case. */
  String name() default "";

  /** The version that clients see. By default the jar's {@code Implementation-Version}. */
  String version() default "";
}
