package dev.pagewright.query.internal.explain;

import dev.pagewright.query.internal.text.Spelling;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Keeps the few values that are most like a text. */
final class NearestValues {
  private static final int KEPT = 3;

  /** Comparing two texts takes the product of their lengths. */
  private static final int COMPARED_CHARS = 40;

  /** Past this many different values, only those that hold the text are looked at closely. */
  private static final int MAX_COMPARED = 10_000;

  private final String folded;
  private final Set<Integer> compared = new HashSet<>();
  private final Map<String, Integer> distances = new LinkedHashMap<>();

  NearestValues(String text) {

    this.folded = start(text.toLowerCase(Locale.ROOT));
  }

  void offer(String value) {
    String other = value.toLowerCase(Locale.ROOT);
    int distance;
    if (other.contains(folded)) {
      distance = 1;
    } else if (compared.size() < MAX_COMPARED && compared.add(value.hashCode())) {
      distance = 1 + Spelling.distance(folded, start(other));
    } else {
      return;
    }
    if (distances.size() < KEPT || distance < Collections.max(distances.values())) {
      distances.put(value, distance);
      if (distances.size() > KEPT) {
        distances.remove(
            Collections.max(distances.entrySet(), Map.Entry.comparingByValue()).getKey());
      }
    }
  }

  private static String start(String text) {
    return text.substring(0, Math.min(text.length(), COMPARED_CHARS));
  }

  /** Returns the values, the nearest first. */
  List<String> values() {
    return distances.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }
}
