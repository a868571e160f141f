package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.Layout;
import dev.pagewright.engine.internal.output.answer.PageFacts;
import dev.pagewright.engine.internal.output.answer.PageText;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.ToolException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Fills one page from rows, and puts the envelope around it. */
final class PageAssembler {
  private static final String SMALLER = " Ask for a lower limit or fewer fields.";

  private final String title;
  private final String advice;
  private final Position start;
  private final @Nullable Function<Position, String> cursorAt;
  private final Call call;
  private final int maxChars;
  private final int maxCount;
  private final InlineLimit limit;
  private final List<Mark> marks = new ArrayList<>();
  private Mark last = new Mark(0, 0, Position.START);
  private int count;
  private @Nullable Long totalAtLeast;

  /** The end of a row in the buffer, and the position after it. */
  private record Mark(int bytes, long chars, Position position) {}

  /** Takes in {@code cursorAt} what seals a position, or null for a tool that pages by offset. */
  PageAssembler(
      String title,
      String advice,
      Position start,
      @Nullable Function<Position, String> cursorAt,
      Call call,
      Settings settings,
      InlineLimit limit) {
    this.title = title;
    this.advice = advice;
    this.start = start;
    this.cursorAt = cursorAt;
    this.call = call;
    this.maxChars = settings.get(ToolOptions.MAX_PAGE_CHARS);
    this.maxCount = settings.get(ToolOptions.MAX_COUNT);
    this.limit = limit;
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
    rows.countUpTo(maxCount).ifPresent(counted -> totalAtLeast = counted);
    PageFacts facts = facts(rows, rows.hasMore() ? Position.after(rows) : null);
    // One row always stays, or the caller could never get past it.
    while (maxChars > 0 && count > 1 && text.charsOf(facts) + last.chars() > maxChars) {
      last = marks.get(--count - 1);
      buffer.truncate(last.bytes());
      facts = facts(rows, last.position());
    }
    return limit.enforce(text.finish(facts, count), SMALLER);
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

  private PageFacts facts(Rows<?> rows, @Nullable Position next) {
    OptionalLong known = rows.total();
    Long total = known.isPresent() ? known.getAsLong() : null;
    if (cursorAt != null) {
      String cursor = next == null ? null : cursorAt.apply(next);
      return new PageFacts(title, total, totalAtLeast, count, null, null, cursor, advice, call);
    }
    Long nextOffset = next == null ? null : offsetOf(next);
    return new PageFacts(
        title, total, totalAtLeast, count, offsetOf(start), nextOffset, null, advice, call);
  }

  private static long offsetOf(Position position) {
    return ((Position.Offset) position).rows();
  }
}
