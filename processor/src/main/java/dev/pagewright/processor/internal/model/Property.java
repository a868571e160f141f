package dev.pagewright.processor.internal.model;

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
 * @param coarsePattern a {@code @JsonFormat} pattern that leaves out its year or day, or ""
 * @param doubt an unknown annotation that seems to hide or mask it, as a message names it, or ""
 * @param isAssociation whether it is mapped as a reference to other entities
 */
public record Property(
    String name,
    String javaName,
    JsonNames jsonNames,
    String description,
    @Nullable Accessor accessor,
    ValueType type,
    @Nullable TypeName keyType,
    Visibility visibility,
    Mask mask,
    String coarsePattern,
    String doubt,
    boolean isId,
    boolean isAssociation,
    boolean nullable,
    boolean deprecated,
    Origin origin) {

  /** Returns this property with what a subtype, or a list of properties, changes of it. */
  public Property with(JsonNames names, ValueType value) {
    return with(names, value, doubt);
  }

  public Property with(JsonNames names, ValueType value, String anyDoubt) {
    return new Property(
        name,
        javaName,
        names,
        description,
        accessor,
        value,
        keyType,
        visibility,
        mask,
        coarsePattern,
        anyDoubt,
        isId,
        isAssociation,
        nullable,
        deprecated,
        origin);
  }

  /** Returns this property of a subtype as one of the whole row, which has no key in it. */
  public Property inRow(ValueType value, boolean anyDeprecated) {
    return new Property(
        name,
        javaName,
        jsonNames,
        description,
        Accessor.SELF,
        value,
        null,
        Visibility.OF_SUBTYPE,
        mask,
        coarsePattern,
        doubt,
        false,
        isAssociation,
        true,
        anyDeprecated,
        origin);
  }

  /**
   * Whether a property is shown. Those between the first and the last are left out, for the reason
   * that each gives, unless {@code fields} names them.
   */
  public enum Visibility {
    SHOWN(""),
    /** Gson or JAXB would leave it out, if the application uses them so. */
    NOT_CHOSEN("not marked for Gson or JAXB, as other members are"),
    LAZY("a lazy association"),
    WITHOUT_ID("another entity, with no id to show"),
    /**
     * Jackson writes it, and the list in {@code @JsonIncludeProperties} spells it Jackson's way.
     */
    INCLUDED_BY_OTHER_NAME("included under another name"),
    /** A method such as {@code name()}, in a class that is read by its getters or its fields. */
    NO_GETTER("not a public getter"),
    BESIDE_COMPONENTS("not a component"),
    ANY_GETTER("a @JsonAnyGetter"),
    OF_SUBTYPE("a subtype's field"),
    VALUE_CLASS("a Kotlin value class"),
    HIDDEN("");

    private final String reason;

    Visibility(String reason) {
      this.reason = reason;
    }

    public String reason() {
      return reason;
    }

    /** Returns the one of the two that shows less. */
    public Visibility and(Visibility other) {
      return compareTo(other) >= 0 ? this : other;
    }
  }
}
