package dev.pagewright.processor.internal.diagnostic;

import static java.util.stream.Collectors.joining;

import dev.pagewright.query.internal.text.Spelling;
import java.util.Collection;

/** What a message says about a misspelt name. */
public final class Suggestion {
  private static final int MOST_LISTED = 12;

  private Suggestion() {}

  /** Returns names as the value of an attribute. */
  public static String strings(Collection<String> names) {
    String all = names.stream().map(name -> '"' + name + '"').collect(joining(", "));
    return names.size() == 1 ? all : "{" + all + "}";
  }

  /** Returns a sentence, led by a space, with the nearest name or else a short list of all. */
  public static String among(Collection<String> names, String written) {
    String nearest = Spelling.nearest(written, names);
    if (nearest != null) {
      return " Did you mean \"" + nearest + "\"?";
    }
    return names.isEmpty() || names.size() > MOST_LISTED
        ? ""
        : " It has: " + String.join(", ", names) + ".";
  }
}
