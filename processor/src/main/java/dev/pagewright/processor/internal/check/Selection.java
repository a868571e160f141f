package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.FieldPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The paths that {@code fields} and {@code hiddenFields} name, under their names on the wire. */
final class Selection {
  private final boolean everything;
  private final List<String> shown;
  private final List<String> shownKeys = new ArrayList<>();
  private final List<String> opened;
  private final List<String> hidden;
  private final Map<String, List<String>> hiddenKeys = new HashMap<>();

  Selection(Attributes attributes, FieldPaths paths) {
    List<String> named = new ArrayList<>(attributes.fields());
    everything = named.removeIf("*"::equals);
    List<String> starred =
        named.stream().filter(path -> path.endsWith(".*")).map(Selection::withoutStar).toList();
    opened = paths.resolveAll(starred, "fields").stream().map(FieldPath::name).toList();
    named.replaceAll(Selection::withoutStar);
    List<String> declared = new ArrayList<>();
    for (String path : named) {
      // A key chooses nothing: it is let through where what holds it is shown whole.
      boolean isInShown =
          everything || named.stream().anyMatch(other -> path.startsWith(other + "."));
      String key = isInShown ? paths.keyAt(path) : null;
      if (key == null) {
        declared.add(path);
      } else {
        shownKeys.add(key);
      }
    }
    shown = paths.resolveAll(declared, "fields").stream().map(FieldPath::name).toList();
    List<String> fields = new ArrayList<>();
    for (String path : attributes.hiddenFields()) {
      FieldPath map = paths.mapHolding(path);
      if (map == null) {
        fields.add(path);
      } else {
        hiddenKeys
            .computeIfAbsent(map.name(), name -> new ArrayList<>())
            .add(path.substring(path.lastIndexOf('.') + 1));
      }
    }
    hidden = paths.resolveAll(fields, "hiddenFields").stream().map(FieldPath::name).toList();
  }

  private static String withoutStar(String path) {
    return path.replaceFirst("\\.\\*$", "");
  }

  /** Returns all that {@code fields} names, also inside maps and values of unknown shape. */
  List<String> named() {
    return Stream.concat(shown.stream(), shownKeys.stream()).toList();
  }

  /** Returns what {@code fields} must name for one of the row's own to be shown as it now is. */
  List<String> pathsOf(String name) {
    return Stream.concat(
            everything ? Stream.of(name) : Stream.empty(),
            named().stream().filter(path -> (path + ".").startsWith(name + ".")))
        .map(path -> opens(path) ? path + ".*" : path)
        .distinct()
        .toList();
  }

  /** Returns the keys that are taken out of the maps at a path. */
  List<String> hiddenKeysOf(String path) {
    return hiddenKeys.getOrDefault(path, List.of());
  }

  /** Returns whether {@code fields} has the {@code *}. */
  boolean showsEverything() {
    return everything;
  }

  boolean shows(String path) {
    return shown.contains(path);
  }

  /** Returns whether {@code fields} has the path and a {@code .*}, for all of an entity. */
  boolean opens(String path) {
    return opened.contains(path);
  }

  boolean hides(String path) {
    return hidden.contains(path);
  }

  boolean showsInside(String path) {
    return anyInside(shown, path);
  }

  boolean hidesInside(String path) {
    return anyInside(hidden, path) || anyInside(List.copyOf(hiddenKeys.keySet()), path);
  }

  /** Returns where {@code fields} first names the path or something inside it. */
  int rank(String path) {
    int index = 0;
    while (index < shown.size() && !(shown.get(index) + ".").startsWith(path + ".")) {
      index++;
    }
    return index;
  }

  private static boolean anyInside(List<String> paths, String parent) {
    for (String path : paths) {
      if (parent.isEmpty() || path.startsWith(parent + ".")) {
        return true;
      }
    }
    return false;
  }
}
