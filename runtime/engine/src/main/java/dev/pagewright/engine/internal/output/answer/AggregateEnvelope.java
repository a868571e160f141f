package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.call.Reads;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.query.internal.text.Markdown;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The envelope of an aggregate.
 *
 * @param isFromDatabase whether a database made the groups; null if the tool has none to ask
 * @param zone the time zone, if the figures depend on one
 * @param isGrouped false for the one row over everything
 * @param total the number of groups, of which {@code count} are shown
 */
public record AggregateEnvelope(
    String title,
    long rowsScanned,
    long rowsMatched,
    Reads reads,
    @Nullable Boolean isFromDatabase,
    @Nullable ZoneId zone,
    boolean isGrouped,
    long total,
    long count,
    List<String> warnings)
    implements Envelope {

  @Override
  public Map<String, Object> members() {
    Map<String, Object> members = Json.object("rows_scanned", rowsScanned);
    members.putAll(reads.members());
    members.putAll(
        Json.object(
            "computed_in",
            isFromDatabase == null ? null : isFromDatabase ? "database" : "server",
            "total",
            total,
            "count",
            count,
            "has_more",
            isCut(),
            "time_zone",
            zone == null ? null : zone.getId(),
            "hint",
            isCut() ? cutNotice() : null));
    return members;
  }

  @Override
  public String heading() {
    return Markdown.escape(title);
  }

  @Override
  public String summary() {
    String summary =
        (reads.areOfOneMoment() ? "Exact over all " : "Covers every row: all ")
            + rowsMatched
            + " matching rows";
    if (rowsMatched != rowsScanned) {
      summary += " (of " + rowsScanned + " scanned)";
    }
    summary += Boolean.TRUE.equals(isFromDatabase) ? ", computed in the database" : "";
    summary += zone == null ? "." : ", in the time zone " + zone.getId() + ".";
    summary += reads.sentence();
    if (!isGrouped) {
      return summary;
    }
    return summary + " " + (isCut() ? cutNotice() : total + (total == 1 ? " group." : " groups."));
  }

  private boolean isCut() {
    return count < total;
  }

  private String cutNotice() {
    return "These are the first " + count + " of " + total + " groups. For all, leave out limit.";
  }
}
