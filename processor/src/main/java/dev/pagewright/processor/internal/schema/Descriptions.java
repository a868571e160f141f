package dev.pagewright.processor.internal.schema;

import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.schema.Text.Need;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Describes each tool so that a model picks the right one of the three. */
final class Descriptions {
  /** Some clients cut a description here. */
  private static final int MAX_CHARS = 1024;

  private static final Pattern SENTENCE_END = Pattern.compile("(?<!\\be\\.g|\\bi\\.e)\\.\\s");

  private Descriptions() {}

  static Text of(Tool tool, ToolKind kind) {
    return switch (kind) {
      case PAGE -> page(tool);
      case AGGREGATE -> aggregate(tool);
      case EXPORT -> export(tool);
    };
  }

  private static Text page(Tool tool) {
    Attributes attributes = tool.attributes();
    PageMember next =
        tool.paging() instanceof Paging.ByOffset ? PageMember.NEXT_OFFSET : PageMember.NEXT_CURSOR;
    Text steering =
        Text.of("Returns one page; while has_more is true, continue with " + next.wireName() + ".");
    if (!attributes.aggregate() && !attributes.export()) {
      steering = steering.then(order(tool));
    }
    if (attributes.aggregate()) {
      steering =
          steering.then(advice(Need.AGGREGATE, "counts and totals", attributes.aggregateName()));
    }
    if (attributes.export()) {
      steering = steering.then(advice(Need.EXPORT, "every row", attributes.exportName()));
    }
    return combine(subject(tool), steering);
  }

  private static Text aggregate(Tool tool) {
    return Text.of("Exact counts, sums and other figures over every row that ")
        .then(pageTool(tool))
        .then(" matches, or by group. Use it instead of adding up pages.")
        .then(rows(tool));
  }

  private static Text export(Tool tool) {
    Text text =
        Text.of("Every row that ")
            .then(pageTool(tool))
            .then(" matches, inline or as a file to process with code.")
            .then(order(tool));
    if (tool.attributes().aggregate()) {
      text = text.then(advice(Need.AGGREGATE, "figures alone", tool.attributes().aggregateName()));
    }
    return text.then(rows(tool))
        .thenIf(Need.FILES, "", " This server gives no files: the rows always come inline.");
  }

  private static Text advice(Need need, String purpose, String tool) {
    return Text.of("").thenIf(need, " For " + purpose + " call " + tool + ".", "");
  }

  private static Text pageTool(Tool tool) {
    return Text.of("").thenIf(Need.PAGE, tool.name(), withoutPageTool(tool));
  }

  /** Returns what stands for the page tool's name where a caller can't call it. */
  static String withoutPageTool(Tool tool) {
    return '"' + tool.attributes().title() + '"';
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

  /** Returns one line on the rows, for a list of many methods. */
  static String summary(Tool tool) {
    String summary = firstSentence(subject(tool));
    return (summary.length() > MAX_CHARS / 4 ? sentence(tool.attributes().title()) : summary)
        .replaceAll("\\s+", " ");
  }

  private static Text rows(Tool tool) {
    String summary = firstSentence(tool.attributes().description());
    return summary.isEmpty() || summary.length() > MAX_CHARS / 2
        ? Text.of("")
        : Text.of(" ").then(pageTool(tool)).then(": " + summary);
  }

  /** Puts the steering first where a client might cut it off. The developer's text is never cut. */
  private static Text combine(String subject, Text steering) {
    return subject.length() + steering.whole().length() < MAX_CHARS - 1
        ? Text.of(subject + " ").then(steering)
        : steering.then(" " + subject);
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
