package dev.pagewright.processor.model;

import com.palantir.javapoet.TypeName;
import org.jspecify.annotations.Nullable;

/**
 * A property of a row or of an object in one, exposed or not.
 *
 * @param name its name on the wire
 * @param accessor null if generated code can't read it
 * @param keyType its boxed type if that is a plain value, which a cursor can hold
 * @param nullable whether it is declared to be null or absent at times
 * @param mask what the property's own annotations hide inside its value
 */
public record Property(
    String name,
    String javaName,
    String description,
    @Nullable Accessor accessor,
    ValueType type,
    @Nullable TypeName keyType,
    Visibility visibility,
    Mask mask,
    boolean isId,
    boolean nullable,
    boolean deprecated,
    Origin origin) {

  /** What the application's own annotations say about showing a property. */
  public enum Visibility {
    SHOWN,
    /** A lazy association, which is shown only if {@code fields} names it. */
    ON_REQUEST,
    HIDDEN
  }
}
