package dev.pagewright.engine.internal.source.hiding;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The paths that a tool's {@code fields} names, in any letter case and with or without underscores.
 */
public final class NamedPaths {
  private final List<String> paths = new ArrayList<>();

  public NamedPaths(List<String> named) {
    for (String path : named) {
      paths.add(plain(path));
    }
  }

  private static String plain(String path) {
    return path.replace("_", "").toLowerCase(Locale.ROOT);
  }

  boolean has(String path) {
    return !paths.isEmpty() && paths.contains(plain(path));
  }

  /** Returns whether the path, or one that leads through it, is named. */
  boolean reaches(String path) {
    return has(path) || !endsBelow(path).isEmpty();
  }

  /** Returns whether a field of this name is named, at any depth. */
  boolean hasStep(String field) {
    return paths.stream().anyMatch(path -> ("." + path + ".").contains("." + plain(field) + "."));
  }

  /** Returns the last step, as a member's key, of each named path inside this one. */
  public Set<String> endsBelow(String path) {
    Set<String> ends = new HashSet<>();
    for (String named : paths) {
      if (named.startsWith(plain(path) + ".")) {
        ends.add(AnnotatedMembers.keyOf(named.substring(named.lastIndexOf('.') + 1)));
      }
    }
    return ends;
  }
}
