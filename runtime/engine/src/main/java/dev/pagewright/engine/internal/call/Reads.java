package dev.pagewright.engine.internal.call;

import dev.pagewright.engine.internal.json.Json;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** The reads that gave a scan its rows, and whether those rows were all true at one moment. */
public final class Reads {
  private BooleanSupplier witness = () -> false;
  private boolean inSnapshot = true;
  private long count;

  /** Takes what tells, after each read, whether that one was made in the call's snapshot. */
  public void witnessedBy(BooleanSupplier witness) {
    this.witness = witness;
  }

  /** Counts a read that has just given rows. */
  public void add() {
    count++;
    inSnapshot = inSnapshot && witness.getAsBoolean();
  }

  public long count() {
    return count;
  }

  public boolean areOfOneMoment() {
    return count <= 1 || inSnapshot;
  }

  /** Returns what an answer's JSON says of them, which is nothing if they are of one moment. */
  public Map<String, Object> members() {
    return areOfOneMoment() ? Json.object() : Json.object("snapshot", false, "reads", count);
  }

  /** Returns the same for Markdown, with a space in front. */
  public String sentence() {
    return areOfOneMoment()
        ? ""
        : " It took " + count + " reads and no snapshot, so the data may have changed in between.";
  }
}
