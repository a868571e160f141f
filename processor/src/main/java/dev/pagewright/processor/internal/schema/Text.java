package dev.pagewright.processor.internal.schema;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A description or a schema, in parts, of which some depend on what a caller is offered. */
public record Text(List<Part> parts) {
  /** What a caller may lack: one of a method's tools, or files. */
  public enum Need {
    PAGE,
    AGGREGATE,
    EXPORT,
    FILES
  }

  /**
   * A part, as it reads where its need is met, and otherwise.
   *
   * @param need null if it always reads the same
   * @param about the relation or term that a caller must have to be told this at all, or null
   */
  public record Part(@Nullable Need need, String text, String otherwise, @Nullable String about) {
    Part(@Nullable Need need, String text, String otherwise) {
      this(need, text, otherwise, null);
    }

    boolean isFixed() {
      return need == null && about == null;
    }
  }

  static Text of(String text) {
    return new Text(List.of()).then(text);
  }

  Text then(String text) {
    return text.isEmpty() ? this : then(new Text(List.of(new Part(null, text, text))));
  }

  Text then(Text more) {
    List<Part> all = new ArrayList<>(parts);
    all.addAll(more.parts);
    return new Text(all);
  }

  Text thenIf(Need need, String text, String otherwise) {
    return text.equals(otherwise)
        ? then(text)
        : then(new Text(List.of(new Part(need, text, otherwise))));
  }

  /** Adds a part that only a caller who has a relation or a term is told. */
  Text thenAbout(String name, Need need, String text, String otherwise) {
    return text.isEmpty() && otherwise.isEmpty()
        ? this
        : then(
            new Text(
                List.of(new Part(text.equals(otherwise) ? null : need, text, otherwise, name))));
  }

  /** Returns the text for a caller who lacks nothing. */
  public String whole() {
    StringBuilder whole = new StringBuilder();
    parts.forEach(part -> whole.append(part.text()));
    return whole.toString();
  }

  public boolean varies() {
    return parts.stream().anyMatch(part -> !part.isFixed());
  }

  /** Returns the parts with each run of fixed ones as one, except those that are to stay apart. */
  public List<Part> merged(List<String> apart) {
    List<Part> merged = new ArrayList<>();
    boolean isOpen = false;
    for (Part part : parts) {
      boolean joins = part.isFixed() && !apart.contains(part.text());
      if (joins && isOpen) {
        String text = merged.remove(merged.size() - 1).text() + part.text();
        merged.add(new Part(null, text, text));
      } else {
        merged.add(part);
      }
      isOpen = joins;
    }
    return merged;
  }
}
