package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.runtime.spi.Envelope;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a page once its rows are written.
 *
 * @param offset null for a tool that pages by cursor
 * @param advice a sentence that points to the companion tools; empty if there are none
 */
public record PageFacts(
    String title,
    @Nullable Long total,
    @Nullable Long totalAtLeast,
    long count,
    @Nullable Long offset,
    @Nullable Long nextOffset,
    @Nullable String nextCursor,
    String advice,
    Call call)
    implements Envelope.Page, TextFacts {

  @Override
  public boolean hasMore() {
    return nextOffset != null || nextCursor != null;
  }

  @Override
  public @Nullable String hint() {
    if (!hasMore()) {
      return null;
    }
    // A cursor is long, so the hint does not repeat it.
    String step = offset != null ? nextPage() : "For the next page send next_cursor as cursor.";
    return ("This is not the whole result. " + step + " " + advice).strip();
  }

  @Override
  public void writeMembers(Envelope envelope, Envelope.Members json) {
    envelope.members(this, json);
  }

  @Override
  public void writeHeading(Envelope envelope, Envelope.Heading markdown) {
    envelope.heading(this, markdown);
  }

  @Override
  public String summary() {
    String state = extent() + call.reads().sentence();
    return hasMore() ? (state + " " + nextPage() + "\n" + advice).strip() : state;
  }

  private String nextPage() {
    return "Next page: " + (offset != null ? "offset=" + nextOffset : "cursor=" + nextCursor) + ".";
  }

  private String extent() {
    long skipped = offset == null ? 0 : offset;
    if (count == 0) {
      return skipped > 0
          ? "No rows at offset " + skipped + ": the result ends before it."
          : offset != null ? "No rows match." : "No rows: this is the end of the result.";
    }
    String rows =
        offset != null
            ? "Rows " + (skipped + 1) + "-" + (skipped + count)
            : count + (count == 1 ? " row" : " rows");
    if (total != null) {
      rows += " of " + total;
    } else if (totalAtLeast != null) {
      rows += " of at least " + totalAtLeast;
    }
    if (!hasMore()) {
      boolean whole = offset != null && skipped == 0;
      return rows + (whole ? ": this is the whole result." : ": this is the last page.");
    }
    return rows + ": this is not the whole result.";
  }
}
