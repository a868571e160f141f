package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.Envelope;
import dev.pagewright.engine.internal.output.answer.Layout;
import dev.pagewright.engine.internal.output.answer.PageEnvelope;
import dev.pagewright.engine.internal.output.answer.PageText;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Fills one page from rows, and puts the envelope around it. */
final class PageAssembler {
  private static final String SMALLER = " Ask for a lower limit or fewer fields.";

  private final ToolDefinition tool;
  private final String advice;
  private final Position start;
  private final Function<Position, PageEnvelope.Next> continuation;
  private final Call call;
  private final int maxChars;
  private final InlineLimit limit;
  private final List<Mark> marks = new ArrayList<>();
  private Mark last = new Mark(0, 0, Position.START);
  private int count;

  /** The end of a row in the buffer, and the position after it. */
  private record Mark(int bytes, long chars, Position position) {}

  PageAssembler(
      ToolDefinition tool,
      String advice,
      Position start,
      Function<Position, PageEnvelope.Next> continuation,
      Call call,
      Settings settings,
      InlineLimit limit) {
    this.tool = tool;
    this.advice = advice;
    this.start = start;
    this.continuation = continuation;
    this.call = call;
    this.maxChars = settings.get(ToolOptions.MAX_PAGE_CHARS);
    this.limit = limit;
  }

  static PageEnvelope.Next byOffset(Position position) {
    return new PageEnvelope.Next(
        BuiltInArgument.OFFSET.wireName(), ((Position.Offset) position).rows());
  }

  <R> Answer assemble(Rows<R> rows, Layout layout, Utf8Buffer buffer) throws Exception {
    // Characters are counted in the text as it is.
    PageText<R> text =
        new PageText<>(RowType.of(rows), layout, buffer, call.isQuoted() && maxChars == 0);
    rows.feed(
        row -> {
          text.write(row);
          return hasRoomAfterRow(rows, buffer);
        });
    Envelope envelope = envelope(rows, rows.hasMore() ? Position.after(rows) : null);
    // One row always stays, or the caller could never get past it.
    while (maxChars > 0 && count > 1 && text.charsOf(envelope) + last.chars() > maxChars) {
      last = marks.get(--count - 1);
      buffer.truncate(last.bytes());
      envelope = envelope(rows, last.position());
    }
    return limit.enforce(text.finish(envelope, count), SMALLER);
  }

  private boolean hasRoomAfterRow(Rows<?> rows, Utf8Buffer page) {
    count++;
    if (!HeapShare.hold(call, HeapShare.Part.TEXT, page.size())) {
      throw new ToolException(
          "Beside the application and its other calls, the server's "
              + HeapShare.heap()
              + " has no room for this page."
              + SMALLER);
    }
    if (maxChars > 0) {
      last =
          new Mark(page.size(), last.chars() + page.charsFrom(last.bytes()), Position.after(rows));
      marks.add(last);
    }
    return last.chars() <= maxChars && page.size() <= limit.bytes();
  }

  private PageEnvelope envelope(Rows<?> rows, @Nullable Position next) {
    return new PageEnvelope(
        tool.title(),
        rows.total(),
        count,
        tool.isPagedByCursor()
            ? OptionalLong.empty()
            : OptionalLong.of(((Position.Offset) start).rows()),
        next == null ? null : continuation.apply(next),
        advice,
        call.reads(),
        call.warnings());
  }
}
