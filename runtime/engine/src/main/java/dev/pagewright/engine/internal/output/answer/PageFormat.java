package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.runtime.spi.Envelope;

/** One way to write a page. Rows go into a buffer first, as the head depends on them. */
interface PageFormat<R> {
  /** Writes a row. */
  void write(R row);

  /** Changes the rows once the last is written. */
  default void revise(Utf8Buffer rows) {}

  /** Returns what goes before the rows. */
  String head(Envelope envelope, TextFacts facts);

  /** Returns what goes after the rows. */
  String tail();
}
