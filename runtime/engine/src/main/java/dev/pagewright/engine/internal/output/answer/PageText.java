package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.runtime.spi.Envelope;

/**
 * The text of a page or an aggregate as it grows. Its head depends on the rows, and so comes last.
 */
public final class PageText<R> {
  private final Utf8Buffer buffer;
  private final TextOutput out;
  private final PageFormat<R> format;
  private final Envelope envelope;
  private final boolean structured;
  private final boolean escaped;

  /**
   * Takes in {@code escaped} whether to write it as the content of the string that will carry it.
   */
  public PageText(RowType<R> type, Layout layout, Utf8Buffer buffer, boolean escaped) {
    this.buffer = buffer;
    this.envelope = layout.envelope();
    this.structured = layout.form() == Layout.Form.STRUCTURED;
    // A structured answer is sent as JSON too.
    this.escaped = escaped && !structured;
    this.out = new TextOutput(buffer, this.escaped);
    this.format = layout.formatOf(type, out);
  }

  public void write(R row) {
    format.write(row);
    out.flush();
  }

  /** Returns how many characters the envelope adds. */
  public int charsOf(TextFacts facts) {
    return format.head(envelope, facts).length() + format.tail().length();
  }

  public Answer finish(TextFacts facts, long rowCount) {
    format.revise(buffer);
    String head = format.head(envelope, facts);
    buffer.prepend(escaped ? TextOutput.escape(head) : head);
    out.text(format.tail());
    out.flush();
    return structured
        ? Answer.structured(buffer, rowCount)
        : escaped ? Answer.escaped(buffer, rowCount) : Answer.of(buffer, rowCount);
  }
}
