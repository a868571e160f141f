package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.call.Reads;
import dev.pagewright.query.internal.text.Markdown;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The envelope of a page.
 *
 * @param offset absent for a tool that pages by cursor
 * @param next how to get the next page, or null on the last
 * @param advice a sentence that points to the companion tools; empty if there are none
 */
public record PageEnvelope(
    String title,
    OptionalLong total,
    long count,
    OptionalLong offset,
    @Nullable Next next,
    String advice,
    Reads reads,
    List<String> warnings)
    implements Envelope {

  /** The argument that continues a result, and its value. */
  public record Next(String argument, Object value) {
    String sentence() {
      return "Next page: " + argument + "=" + value + ".";
    }
  }

  @Override
  public Map<String, Object> members() {
    Map<String, Object> envelope = new LinkedHashMap<>();
    if (total.isPresent()) {
      envelope.put("total", total.getAsLong());
    }
    envelope.put("count", count);
    if (offset.isPresent()) {
      envelope.put("offset", offset.getAsLong());
    }
    envelope.putAll(reads.members());
    envelope.put("has_more", next != null);
    if (next != null) {
      envelope.put("next_" + next.argument(), next.value());
      // A cursor is long, so the hint does not repeat it.
      String step =
          offset.isPresent() ? next.sentence() : "For the next page send next_cursor as cursor.";
      envelope.put("hint", ("This is not the whole result. " + step + " " + advice).strip());
    }
    return envelope;
  }

  @Override
  public String heading() {
    StringJoiner figures = new StringJoiner(", ", " (", ")").setEmptyValue("");
    if (offset.isPresent()) {
      figures.add("offset " + offset.getAsLong());
    }
    if (total.isPresent()) {
      figures.add("total " + total.getAsLong());
    }
    return Markdown.escape(title) + figures;
  }

  @Override
  public String summary() {
    String state = extent() + reads.sentence();
    return next == null ? state : (state + " " + next.sentence() + "\n" + advice).strip();
  }

  private String extent() {
    long skipped = offset.orElse(0);
    if (count == 0) {
      return skipped > 0
          ? "No rows at offset " + skipped + ": the result ends before it."
          : offset.isPresent() ? "No rows match." : "No rows: this is the end of the result.";
    }
    String rows =
        offset.isPresent()
            ? "Rows " + (skipped + 1) + "-" + (skipped + count)
            : count + (count == 1 ? " row" : " rows");
    if (total.isPresent()) {
      rows += " of " + total.getAsLong();
    }
    if (next == null) {
      boolean whole = offset.isPresent() && skipped == 0;
      return rows + (whole ? ": this is the whole result." : ": this is the last page.");
    }
    return rows + ": this is not the whole result.";
  }
}
