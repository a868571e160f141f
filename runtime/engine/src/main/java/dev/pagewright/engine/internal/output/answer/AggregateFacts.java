package dev.pagewright.engine.internal.output.answer;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.runtime.spi.Envelope;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an aggregate once its groups are written.
 *
 * @param isFromDatabase whether a database made the groups; null if the tool has none to ask
 * @param zone the time zone, if the figures depend on one
 * @param isGrouped false for the one row over everything
 * @param total the number of groups, of which {@code count} are shown
 * @param fileAdvice what the format of their file advises; null if the groups are in the answer
 */
public record AggregateFacts(
    String title,
    long rowsScanned,
    long rowsMatched,
    Call call,
    @Nullable Boolean isFromDatabase,
    @Nullable ZoneId zone,
    boolean isGrouped,
    long total,
    long count,
    @Nullable String fileAdvice)
    implements Envelope.Aggregate, TextFacts {

  /** Returns these facts for groups that are in a file. */
  public AggregateFacts inFile(String advice) {
    return new AggregateFacts(
        title,
        rowsScanned,
        rowsMatched,
        call,
        isFromDatabase,
        zone,
        isGrouped,
        total,
        count,
        advice);
  }

  @Override
  public @Nullable String computedIn() {
    return isFromDatabase == null ? null : isFromDatabase ? "database" : "server";
  }

  @Override
  public boolean hasMore() {
    return count < total;
  }

  @Override
  public @Nullable String timeZone() {
    return zone == null ? null : zone.getId();
  }

  @Override
  public @Nullable String hint() {
    return hasMore() ? cutNotice() + requireNonNullElse(fileAdvice, "") : null;
  }

  /** A file has warnings of its own, and its members give them all. */
  @Override
  public @Nullable List<String> warnings() {
    return fileAdvice == null ? TextFacts.super.warnings() : null;
  }

  @Override
  public void writeMembers(Envelope envelope, Envelope.Members json) {
    envelope.members(this, json);
  }

  @Override
  public void writeHeading(Envelope envelope, Envelope.Heading markdown) {
    envelope.heading(this, markdown);
  }

  @Override
  public String summary() {
    String summary =
        (call.reads().areOfOneMoment() ? "Exact over all " : "Covers every row: all ")
            + rowsMatched
            + " matching rows";
    if (rowsMatched != rowsScanned) {
      summary += " (of " + rowsScanned + " scanned)";
    }
    summary += Boolean.TRUE.equals(isFromDatabase) ? ", computed in the database" : "";
    summary += zone == null ? "." : ", in the time zone " + zone.getId() + ".";
    summary += call.reads().sentence();
    if (!isGrouped) {
      return summary;
    }
    return summary
        + " "
        + (hasMore() ? cutNotice() : total + (total == 1 ? " group." : " groups."));
  }

  private String cutNotice() {
    return "These are the first " + count + " of " + total + " groups. For all, leave out limit.";
  }
}
