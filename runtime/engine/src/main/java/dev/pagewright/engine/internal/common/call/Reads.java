package dev.pagewright.engine.internal.common.call;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The reads that gave a scan its rows, and whether those rows were all true at one moment. */
public final class Reads {
  private static final String UNSEEN_GAP =
      " The method failed when asked for rows past the last, so a gap in its rows would go unseen.";

  private BooleanSupplier witness = () -> false;
  private boolean inSnapshot = true;
  private boolean fit = true;
  private boolean mayHideGap;
  private long count;
  private @Nullable Object snapshot;

  /** Takes what tells, after each read, whether that one was made in the call's snapshot. */
  public void witnessedBy(BooleanSupplier witness) {
    this.witness = witness;
  }

  /**
   * Counts a read that has just given rows.
   *
   * @param fitsTheOthers false if it might repeat or skip rows unseen, even while the data is still
   */
  public void add(boolean fitsTheOthers) {
    fit &= fitsTheOthers || count == 0;
    count++;
    inSnapshot = inSnapshot && witness.getAsBoolean();
  }

  /** Counts a statement's rows, unless an earlier one gave rows of the same snapshot. */
  public void addStatement(Object database, BooleanSupplier isInSnapshot) {
    if (database.equals(snapshot)) {
      inSnapshot = witness.getAsBoolean() && inSnapshot;
    } else {
      add(true);
      snapshot = isInSnapshot.getAsBoolean() ? database : snapshot;
    }
  }

  /** Says that no batch came as the last one, so that it took another read to find the end. */
  public void addSearchForEnd() {
    if (count == 0) {
      add(true);
    }
    count = Math.max(count, 2);
  }

  /** Says that a read failed which was to show that no rows follow an empty batch. */
  public void addFailedLookPastEnd() {
    addSearchForEnd();
    mayHideGap = true;
  }

  public long count() {
    return count;
  }

  public boolean areInSnapshot() {
    return inSnapshot;
  }

  public boolean areOfOneMoment() {
    return count <= 1 || (inSnapshot && fit && !mayHideGap);
  }

  /** Returns what Markdown says of them, after a space; nothing if they are of one moment. */
  public String sentence() {
    return areOfOneMoment()
        ? ""
        : " It took "
            + count
            + " reads, and rows may have changed or moved in between."
            + (mayHideGap ? UNSEEN_GAP : "");
  }
}
