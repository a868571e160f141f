package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.source.row.RowType;

/**
 * The text of a page or an aggregate as it grows. Its head depends on the rows, and so comes last.
 */
public final class PageText<R> {
  private final Utf8Buffer buffer;
  private final TextOutput out;
  private final PageFormat<R> format;
  private final boolean structured;
  private final boolean escaped;

  /**
   * Takes in {@code escaped} whether to write it as the content of the string that will carry it.
   */
  public PageText(RowType<R> type, Layout layout, Utf8Buffer buffer, boolean escaped) {
    this.buffer = buffer;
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

  /** Returns how many characters an envelope adds. */
  public int charsOf(Envelope envelope) {
    return format.head(envelope).length() + format.tail().length();
  }

  public Answer finish(Envelope envelope, long rowCount) {
    String head = format.head(envelope);
    buffer.prepend(escaped ? TextOutput.escape(head) : head);
    out.text(format.tail());
    out.flush();
    return structured
        ? Answer.structured(buffer, rowCount)
        : escaped ? Answer.escaped(buffer, rowCount) : Answer.of(buffer, rowCount);
  }
}
