package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.runtime.ToolException;

/** The most bytes that an answer may take as sent, since a client would drop a larger one. */
record InlineLimit(long bytes) {
  static InlineLimit of(Settings settings, Channel channel) {
    long limit =
        requireNonNullElse(settings.find(ToolOptions.MAX_INLINE_BYTES), channel.inlineBytes());
    return new InlineLimit(limit == 0 ? Long.MAX_VALUE : limit);
  }

  /** Returns the answer, or throws with the advice if it is too large. */
  Answer enforce(Answer answer, String advice) {
    if (!answer.fitsIn(bytes)) {
      throw new ToolException(
          "The answer is larger than the "
              + bytes
              + " bytes that can be sent (--max-inline-bytes)."
              + advice);
    }
    return answer;
  }
}
