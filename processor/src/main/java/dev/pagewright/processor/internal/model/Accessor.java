package dev.pagewright.processor.internal.model;

/** A method or a field through which generated code reaches a property. */
public record Accessor(String name, boolean isMethod) {
  /** Reaches the value itself, in a row that is a single value. */
  public static final Accessor SELF = new Accessor("", false);

  /** Returns it as it is written after a dot. */
  public String display() {
    return isMethod ? name + "()" : name;
  }
}
