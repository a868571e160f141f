package dev.pagewright.runtime.tool;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.call.Answer;
import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.config.Secret;
import dev.pagewright.runtime.config.Settings;
import dev.pagewright.runtime.cursor.Cursors;
import dev.pagewright.runtime.export.ExportStore;
import org.jspecify.annotations.Nullable;

/** What the tools of one server share. The costly parts are made when first needed. */
final class Facilities {
  final Settings settings;
  final Channel.@Nullable Delivery delivery;

  /** The most bytes that an answer may take as sent. */
  final long inlineBytes;

  private @Nullable Cursors cursors;
  private @Nullable ExportStore exports;

  Facilities(Settings settings, Channel channel) {
    this.settings = settings;
    this.delivery = channel.delivery();
    long limit = requireNonNullElse(settings.find(Option.MAX_INLINE_BYTES), channel.inlineBytes());
    this.inlineBytes = limit == 0 ? Long.MAX_VALUE : limit;
  }

  synchronized Cursors cursors() {
    if (cursors == null) {
      cursors = new Cursors(Secret.of(settings));
    }
    return cursors;
  }

  synchronized ExportStore exports() {
    if (exports == null) {
      exports = new ExportStore(settings);
    }
    return exports;
  }

  boolean offersReadTool() {
    return delivery != null && settings.get(Option.READ_TOOL);
  }

  /** Returns the answer, or throws with advice if a client would drop it for its size. */
  Answer withinLimit(Answer answer, String advice) {
    if (!answer.fitsIn(inlineBytes)) {
      throw new ToolException(
          "The answer is larger than the "
              + inlineBytes
              + " bytes that can be sent (--max-inline-bytes)."
              + advice);
    }
    return answer;
  }
}
