package dev.pagewright.engine.internal.output.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Counts the values that a format can't write as they are, by how and where. */
final class Caveats {
  private final Map<String, Map<String, Long>> counts = new LinkedHashMap<>();

  void note(String change, String place) {
    counts.computeIfAbsent(change, unused -> new LinkedHashMap<>()).merge(place, 1L, Long::sum);
  }

  /** Returns a sentence for each kind of change, which ends with the advice. */
  List<String> sentences(String advice) {
    List<String> sentences = new ArrayList<>();
    counts.forEach(
        (change, places) -> {
          StringJoiner where = new StringJoiner(", ");
          places.forEach((place, count) -> where.add(count + " in " + place));
          sentences.add(change + ": " + where + "." + advice);
        });
    return sentences;
  }
}
