package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.query.internal.text.Markdown;
import dev.pagewright.runtime.spi.Envelope;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Takes the heading that an {@link Envelope} writes. */
final class MarkdownHeading implements Envelope.Heading {
  private final StringBuilder line = new StringBuilder();
  private final StringJoiner figures = new StringJoiner(", ", " (", ")").setEmptyValue("");

  @Override
  public MarkdownHeading markup(String markup) {
    line.append(markup);
    return this;
  }

  @Override
  public MarkdownHeading text(String text) {
    return markup(Markdown.escape(text));
  }

  @Override
  public MarkdownHeading figure(String label, @Nullable Long value) {
    if (value != null) {
      figures.add(Markdown.escape(label) + " " + value);
    }
    return this;
  }

  String line() {
    return line.toString() + figures;
  }
}
