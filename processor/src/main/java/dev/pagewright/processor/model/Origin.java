package dev.pagewright.processor.model;

/** A place in the user's source that a diagnostic can stand on. */
public interface Origin {
  /** Returns the place of one attribute of the Pagewright annotation that stands here. */
  Origin attribute(String name);

  /** Returns this place, or the fallback if this one has no line, as in a class file. */
  Origin or(Origin fallback);
}
