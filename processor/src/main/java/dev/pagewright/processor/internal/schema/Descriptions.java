package dev.pagewright.processor.internal.schema;

import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Tool;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Describes each tool so that a model picks the right one of the three. */
final class Descriptions {
  /** Some clients cut a description here. */
  private static final int MAX_CHARS = 1024;

  private static final Pattern SENTENCE_END = Pattern.compile("(?<!\\be\\.g|\\bi\\.e)\\.\\s");

  private Descriptions() {}

  static String page(Tool tool) {
    Attributes attributes = tool.attributes();
    String next = tool.paging() instanceof Paging.ByOffset ? "next_offset" : "next_cursor";
    String steering = "Returns one page; while has_more is true, continue with " + next + ".";
    if (!attributes.aggregate() && !attributes.export()) {
      steering += order(tool);
    }
    if (attributes.aggregate()) {
      steering += " For counts and totals call " + attributes.aggregateName() + ".";
    }
    if (attributes.export()) {
      steering += " For every row call " + attributes.exportName() + ".";
    }
    return combine(subject(tool), steering);
  }

  static String aggregate(Tool tool) {
    return "Exact counts, sums and other figures over every row that "
        + tool.name()
        + " matches, optionally grouped. Use it for how many or how much, instead of adding up"
        + " pages."
        + rows(tool);
  }

  static String export(Tool tool) {
    String figures =
        tool.attributes().aggregate()
            ? " For figures alone call " + tool.attributes().aggregateName() + "."
            : "";
    return "Every row that "
        + tool.name()
        + " matches, in one call: inline, or as a file to process with code."
        + order(tool)
        + figures
        + rows(tool);
  }

  /** Tells the default order, for a tool that has no {@code sort} to tell it. */
  private static String order(Tool tool) {
    List<String> terms = tool.sorting().defaultAsArgument();
    return terms.isEmpty() || !tool.sortable().isEmpty()
        ? ""
        : " Sorted by " + String.join(", ", terms) + "; - is descending.";
  }

  private static String subject(Tool tool) {
    return sentence(Names.firstOf(tool.attributes().description(), tool.attributes().title()));
  }

  private static String rows(Tool tool) {
    String summary = firstSentence(tool.attributes().description());
    return summary.isEmpty() || summary.length() > MAX_CHARS / 2
        ? ""
        : " " + tool.name() + ": " + summary;
  }

  /** Puts the steering first where a client might cut it off. The developer's text is never cut. */
  private static String combine(String subject, String steering) {
    return subject.length() + steering.length() < MAX_CHARS - 1
        ? subject + " " + steering
        : steering + " " + subject;
  }

  /** Returns the text with a full stop at its end, unless it is empty or has such a mark. */
  static String sentence(String text) {
    if (text.isEmpty() || ".!?\u3002".indexOf(text.charAt(text.length() - 1)) >= 0) {
      return text;
    }
    return text + ".";
  }

  static String firstSentence(String text) {
    Matcher end = SENTENCE_END.matcher(text);
    return sentence(end.find() ? text.substring(0, end.start()) : text);
  }
}
