package dev.pagewright.processor.internal.schema;

import dev.pagewright.processor.internal.model.Links;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Relation;
import dev.pagewright.processor.internal.model.Relation.Reach;
import dev.pagewright.processor.internal.model.Term;
import dev.pagewright.runtime.spi.FieldType;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * What a schema says of a tool's relations and terms. Each has a sentence of its own, since a
 * caller may lack any of them.
 */
final class LinkNotes {
  private LinkNotes() {}

  /**
   * Returns, by name, the sentence for each that can stand where a field does. Unless it is full,
   * it leaves tools and examples to the page tool.
   */
  static Map<String, String> ofValues(Links links, boolean withMeanings, boolean isFull) {
    Map<String, String> notes = new LinkedHashMap<>();
    Set<Reach> shown = EnumSet.noneOf(Reach.class);
    for (Relation relation : links.relations()) {
      String meaning =
          withMeanings
              ? Descriptions.firstSentence(relation.description()).replaceFirst("\\.$", "")
              : "";
      notes.put(
          relation.name(),
          " Relation "
              + relation.name()
              + (meaning.isEmpty() ? "" : " (" + meaning + ")")
              + ": "
              + reachOf(relation, isFull)
              + (isFull && shown.add(relation.reach()) ? ", as in " + example(relation) : "")
              + ".");
    }
    for (Term term : links.terms()) {
      if (!term.isFigure()) {
        notes.put(
            term.name(),
            (term.type() == FieldType.BOOLEAN ? " Condition " : " Term ") + meaningOf(term));
      }
    }
    return notes;
  }

  /** Returns, by name, the sentence for each term that is a figure. */
  static Map<String, String> ofFigures(Links links) {
    Map<String, String> notes = new LinkedHashMap<>();
    links.terms().stream()
        .filter(Term::isFigure)
        .forEach(term -> notes.put(term.name(), " Figure " + meaningOf(term)));
    return notes;
  }

  private static String reachOf(Relation relation, boolean isFull) {
    return switch (relation.reach()) {
      case ONE_ROW -> isFull ? "one row of " + relation.tool() : "one row";
      case LIST -> isFull ? "a list from " + relation.tool() : "a list";
      case UNKNOWN -> "the matching rows of " + relation.tool();
    };
  }

  private static String example(Relation relation) {
    String name = relation.name();
    return relation.reach() == Reach.LIST
        ? "any(" + name + ".<field> = x) or count(" + name + ") >= 5"
        : name + ".<field>";
  }

  private static String meaningOf(Term term) {
    return term.name()
        + ": "
        + Descriptions.sentence(
            Names.firstOf(term.description(), term.expression()).replaceAll("\\s*\\R\\s*", " "));
  }
}
