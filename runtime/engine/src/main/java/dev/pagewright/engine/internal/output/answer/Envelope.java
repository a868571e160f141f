package dev.pagewright.engine.internal.output.answer;

import java.util.List;
import java.util.Map;

/** What an answer says around its rows, in each of the forms that it may be written in. */
public interface Envelope {
  /** Returns the members that go before the warnings and the items in JSON. */
  Map<String, Object> members();

  /** Returns the heading in Markdown. */
  String heading();

  /** Returns the sentences in Markdown that say whether this is all. */
  String summary();

  /** Returns the number of rows that it stands around. */
  long count();

  List<String> warnings();
}
