package dev.pagewright.runtime.spi;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What answers say around their rows. The runtime finds the facts and does the escaping. Generated
 * code names the members, puts them in order and writes the headings.
 */
public interface Envelope {
  void members(Page page, Members json);

  void members(Aggregate aggregate, Members json);

  void members(Export export, Members json);

  /** For a file of groups, these follow the members of the aggregate. */
  void members(File file, Members json);

  void heading(Page page, Heading markdown);

  void heading(Aggregate aggregate, Heading markdown);

  /** The members of an answer in JSON, in the order in which they are put. */
  interface Members {
    /** Adds a member, unless its value is null or the answer has one of that name. */
    Members put(String name, @Nullable Object value);

    /** Names the last member, which holds the rows. An answer with a file goes without it. */
    void rows(String name);
  }

  /** The first line of an answer in Markdown. */
  interface Heading {
    /** Adds Markdown, which is written as it is. */
    Heading markup(String markup);

    /** Adds text, which is escaped so that it stays text. */
    Heading text(String text);

    /** Adds a figure to the parentheses at the end of the line, unless it is null. */
    Heading figure(String label, @Nullable Long value);
  }

  /** What is known of any answer. A fact that does not apply is null. */
  interface Facts {
    /** Returns the number of rows, or of groups, that the answer has. */
    long count();

    /** Returns false if the rows may not all have been true at one moment. */
    @Nullable Boolean snapshot();

    /** Returns how many reads such rows took. */
    @Nullable Long reads();

    @Nullable List<String> warnings();
  }

  /** One page of a result. */
  interface Page extends Facts {
    String title();

    @Nullable Long total();

    /** Returns where the count stopped, if that was short of the total. */
    @Nullable Long totalAtLeast();

    @Nullable Long offset();

    boolean hasMore();

    @Nullable Long nextOffset();

    @Nullable String nextCursor();

    /** Returns how to get the rest. */
    @Nullable String hint();
  }

  /** Figures over every matching row. */
  interface Aggregate extends Facts {
    String title();

    long rowsScanned();

    /** Returns {@code database} or {@code server}, if the tool has a database to ask. */
    @Nullable String computedIn();

    /** Returns the number of groups, shown or not. */
    long total();

    boolean hasMore();

    /** Returns the time zone, if the figures depend on one. */
    @Nullable String timeZone();

    /** Returns how to get the groups that are not shown. */
    @Nullable String hint();
  }

  /** Every matching row, in the answer itself. */
  interface Export extends Facts {}

  /** Every matching row, or the groups of an aggregate, in a file at a path or a URL. */
  interface File extends Facts {
    long bytes();

    String format();

    List<String> fields();

    String sha256();

    @Nullable String path();

    @Nullable String url();

    /** Returns what {@code read_tool_result} takes, if it can read the file. */
    @Nullable String resultId();

    Instant expiresAt();

    /** Returns what to do with the file. */
    String hint();
  }
}
