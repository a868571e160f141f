package dev.pagewright.engine.internal.common.memory;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.runtime.ToolException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Holds what all calls together keep to a share of the heap, and to what the application has left
 * free, so that too much at once is an error for one call and no crash. No call waits for another's
 * work, since that may be stuck.
 */
public final class HeapShare {
  static final long HEAP = Runtime.getRuntime().maxMemory();
  private static final long SHARE = HEAP / 10 * 6;

  /** What stays free for the application, and for what calls need in passing. */
  private static final long RESERVE = Math.min(HEAP / 8, 256 << 20);

  /** The free heap is looked at each time that calls have together grown by this much. */
  private static final long STEP = RESERVE / 32;

  /** A look at the free heap stands for so many times as long as it took. */
  private static final int LOOKS_APART = 20;

  private static final long SENDING_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  /** A part up to this size is not counted, so that a usual answer never fails. */
  private static final int SMALL_BYTES = 256 << 10;

  /** For each call, the bytes of each part. */
  private static final Map<Call, Map<Part, Long>> HELD = new HashMap<>();

  private static final Set<Call> RUNNING = ConcurrentHashMap.newKeySet();

  private static long kept;
  private static long coming;
  private static long grownSinceLook;

  private static Look last = new Look(0, false, false, System.nanoTime());

  /**
   * What a look at the free heap found. It may have taken a collection, which stops the
   * application, so it stands for a while.
   *
   * @param room what calls may hold without another look
   * @param wasFull whether they are refused any more
   * @param wasCrowded whether several calls ran, whose rows may not have been counted yet
   */
  private record Look(long room, boolean wasFull, boolean wasCrowded, long endsAtNanos) {}

  /** What a call keeps memory for. */
  public enum Part {
    /** The rows that a driver or a method is asked for at once. */
    FETCH,
    /** The ids of the rows that are still to be fetched. */
    IDS,
    /** The rows that were made since the last batch ended. */
    BATCH,
    SORT,
    GROUPS,
    /** The rows of other tools, and the values of subqueries. */
    RELATED,
    TEXT;

    /** Returns what a part of some size is yet to take: the next rows, or the copies to send. */
    private long coming(long bytes) {
      return switch (this) {
        case FETCH -> bytes;
        case TEXT -> 2 * bytes;
        case IDS, BATCH, SORT, GROUPS, RELATED -> 0;
      };
    }
  }

  private HeapShare() {}

  /** Returns the limit, as an error names it. */
  public static String heap() {
    return "heap of " + (HEAP >> 20) + " MiB (-Xmx)";
  }

  /**
   * Sets how much a call holds for one part. Returns false if there is no room, and then the call
   * must let go of everything: that is already left to the others.
   */
  public static boolean hold(Call call, Part part, long bytes) {
    return bytes <= SMALL_BYTES || set(call, part, bytes);
  }

  /** As {@link #hold}, for rows, but fails if there is no room. */
  public static void holdRows(Call call, Part part, long bytes) {
    if (!hold(call, part, bytes)) {
      throw new ToolException(
          "Beside the application and its other calls, the server's "
              + heap()
              + " has no room for these rows. Try again later, ask for a lower limit or offset, or"
              + " narrow the rows with filters. The server's operator can raise -Xmx, or lower the"
              + " tool's batchSize.");
    }
  }

  private static synchronized boolean set(Call call, Part part, long bytes) {
    long more =
        resize(HELD.computeIfAbsent(call, unused -> new EnumMap<>(Part.class)), part, bytes);
    if (kept + coming > SHARE) {
      // A stopped scan drops its result even if its thread is stuck, and no call is held up by one.
      HELD.keySet().stream().filter(Call::isCancelled).toList().forEach(HeapShare::release);
      awaitAnswersOnTheirWay();
    }
    if (more > 0 && (kept + coming > SHARE || !leavesReserve(more))) {
      release(call);
      return false;
    }
    return true;
  }

  /** A client may send its next call before the last one's thread has let go of its answer. */
  private static void awaitAnswersOnTheirWay() {
    long deadline = System.nanoTime() + SENDING_NANOS;
    try {
      while (kept + coming > SHARE
          && HELD.keySet().stream().anyMatch(Call::hasEnded)
          && deadline - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(HeapShare.class, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns by how much the part has grown. */
  private static long resize(Map<Part, Long> parts, Part part, long bytes) {
    long before = requireNonNullElse(parts.put(part, bytes), 0L);
    kept += bytes - before;
    coming += part.coming(bytes) - part.coming(before);
    return bytes - before;
  }

  private static boolean leavesReserve(long more) {
    grownSinceLook += more;
    if (grownSinceLook < STEP) {
      return true;
    }
    grownSinceLook = 0;
    long held = kept + coming;
    long start = System.nanoTime();
    boolean crowdHasLeft =
        last.wasCrowded() && RUNNING.stream().filter(call -> !call.hasEnded()).count() <= 1;
    if (start - last.endsAtNanos() < 0
        && !crowdHasLeft
        && (held <= last.room() || last.wasFull())) {
      return held <= last.room();
    }
    long spare = FreeHeap.beyond(RESERVE + coming);
    // Both err on the safe side, since what calls hold is an estimate.
    long room = spare < 0 ? Math.min(held + spare, held / 4 * 3) : held + spare / 2;
    last =
        new Look(
            room, spare < 0, RUNNING.size() > 1, start + LOOKS_APART * (System.nanoTime() - start));
    return spare >= 0;
  }

  public static void enter(Call call) {
    RUNNING.add(call);
  }

  public static void leave(Call call) {
    release(call);
    RUNNING.remove(call);
  }

  private static synchronized void release(Call call) {
    Map<Part, Long> parts = HELD.remove(call);
    if (parts != null) {
      for (Part part : Part.values()) {
        resize(parts, part, 0);
      }
      HeapShare.class.notifyAll();
    }
  }
}
