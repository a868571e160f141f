package dev.pagewright.query.internal.text;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches names as people type them, and suggests the nearest for a misspelling. */
public final class Spelling {
  private static final int LISTED = 400;

  /** Comparing two names takes the product of their lengths. */
  private static final int MAX_COMPARED_CHARS = 200;

  private Spelling() {}

  /** Returns the choice with this name in any letter case, or refuses with all the choices. */
  public static String choose(String name, Collection<String> choices) {
    if (choices.contains(name)) {
      return name;
    }
    Map<String, String> spellings = new LinkedHashMap<>();
    choices.forEach(choice -> spellings.put(choice, choice));
    return choose(name, spellings);
  }

  /** As {@link #choose(String, Collection)}, where several spellings may have one meaning. */
  public static <T> T choose(String name, Map<String, T> meanings) {
    T exact = meanings.get(name);
    if (exact != null) {
      return exact;
    }
    Set<String> choices = meanings.keySet();
    List<T> matches =
        meanings.entrySet().stream()
            .filter(choice -> name.equalsIgnoreCase(choice.getKey()))
            .map(Map.Entry::getValue)
            .distinct()
            .toList();
    if (matches.size() == 1) {
      return matches.get(0);
    }
    throw new InvalidArgumentException(refusal(name, choices));
  }

  /**
   * Returns the sentences that offer the choices, and the nearest to a name, which may be empty.
   */
  public static String refusal(String name, Collection<String> choices) {
    if (choices.isEmpty()) {
      return "no field of this tool fits here.";
    }
    String listed = choices.stream().limit(LISTED).collect(joining(", "));
    String rest = choices.size() > LISTED ? " and " + (choices.size() - LISTED) + " more" : "";
    return "expected one of "
        + listed
        + rest
        + "."
        + (name.isEmpty() ? "" : suggestion(name, choices));
  }

  /** Returns " Did you mean x?" if a choice is near enough, else nothing. */
  public static String suggestion(String name, Collection<String> choices) {
    String nearest = nearest(name, choices);
    return nearest == null ? "" : " Did you mean " + nearest + "?";
  }

  /** Returns the choice that a misspelt name is nearest to, or null if none is near. */
  public static @Nullable String nearest(String name, Collection<String> choices) {
    if (name.length() > MAX_COMPARED_CHARS) {
      return null;
    }
    String typed = fold(name);
    int best = Math.max(1, Math.min(3, typed.length() / 3)) + 1;
    String nearest = null;
    for (String choice : choices) {
      String folded = fold(choice);
      if (Math.abs(folded.length() - typed.length()) < best) {
        int distance = distance(typed, folded);
        if (distance < best) {
          best = distance;
          nearest = choice;
        }
      }
    }
    return nearest;
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
  }

  /** Counts insertions, deletions, changes and swaps of neighbours. */
  public static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
