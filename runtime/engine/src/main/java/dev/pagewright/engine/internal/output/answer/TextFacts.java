package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.runtime.spi.Envelope;

/** The facts of a page or an aggregate, which may be written as JSON or as Markdown. */
public interface TextFacts extends CallFacts {
  void writeMembers(Envelope envelope, Envelope.Members json);

  void writeHeading(Envelope envelope, Envelope.Heading markdown);

  /** Returns the sentences in Markdown that say whether this is all. */
  String summary();
}
