package dev.pagewright.engine.internal.source.hiding;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * That the application keeps a member's value out of its own answers, or may do so.
 *
 * @param how a clause such as "com.example.Part hides it with @JsonIgnore"
 */
record Withheld(Kind kind, String how) {
  enum Kind {
    HIDDEN,
    MASKED,
    /**
     * Only the application's own code can tell, so the developer may settle it in {@code fields}.
     */
    UNCLEAR
  }

  /** Returns the first that counts for a field which {@code fields} names or not, or null. */
  static @Nullable Withheld first(List<Withheld> all, boolean isNamed) {
    Withheld first = null;
    for (Withheld each : all) {
      if (!(isNamed && each.kind == Kind.UNCLEAR)
          && (first == null || each.kind.compareTo(first.kind) < 0)) {
        first = each;
      }
    }
    return first;
  }
}
