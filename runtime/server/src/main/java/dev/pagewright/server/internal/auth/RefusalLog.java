package dev.pagewright.server.internal.auth;

import dev.pagewright.engine.internal.common.call.Log;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/**
 * Logs why tokens are refused. Anyone can send one, so each check gets a line only now and then,
 * and a flood that fails one check hides no other.
 */
public final class RefusalLog {
  private static final long PAUSE_NANOS = Duration.ofSeconds(10).toNanos();

  private final LongSupplier nanoClock;
  private final Map<String, Pause> pauses = new HashMap<>();

  private record Pause(long start, long unlogged) {}

  public RefusalLog(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
  }

  /** Counts a refusal, and logs it unless one for the same check was just logged. */
  public void add(String check, String reason) {
    Pause before;
    synchronized (this) {
      long now = nanoClock.getAsLong();
      before = pauses.get(check);
      if (before != null && now - before.start() < PAUSE_NANOS) {
        pauses.put(check, new Pause(before.start(), before.unlogged() + 1));
        return;
      }
      pauses.put(check, new Pause(now, 0));
    }
    String others =
        before == null || before.unlogged() == 0
            ? ""
            : " Since the last such line, " + before.unlogged() + " more failed this check.";
    Log.warning("Refused a token for its " + check + ": " + reason + "." + others);
  }
}
