package dev.pagewright.runtime.http;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.call.Background;
import dev.pagewright.runtime.call.Call;
import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.config.Settings;
import dev.pagewright.runtime.mcp.Scheduler;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;

/** Lets a call run now, or refuses it at once. Nothing queues. */
final class Admission {
  private static final int DEFAULT_CALLS = 64;

  private final RateLimiter rates;
  private final Semaphore pages;
  private final Semaphore scans;
  private final Traffic traffic;

  Admission(Settings settings, Traffic traffic) {
    this.rates = new RateLimiter(settings.get(Option.RATE_LIMIT), System::nanoTime);
    this.pages = new Semaphore(requireNonNullElse(settings.find(Option.MAX_CALLS), DEFAULT_CALLS));
    this.scans = new Semaphore(settings.get(Option.MAX_SCANS));
    this.traffic = traffic;
  }

  Scheduler forAccount(String account) {
    return (tool, call, work) -> {
      rates.admit(account);
      start(tool.card().scan() ? scans : pages, call, work);
    };
  }

  private void start(Semaphore places, Call call, Runnable work) {
    if (!places.tryAcquire()) {
      throw new ToolException(
          "The server is busy with other calls of this kind. Wait a few seconds, then make the same call again.");
    }
    AtomicBoolean held = new AtomicBoolean(true);
    Runnable release =
        () -> {
          if (held.getAndSet(false)) {
            places.release();
          }
        };
    // The place is free before the reply leaves, so the caller's next call finds it.
    call.whenEnded(release);
    traffic.enter();
    Background.run(
        () -> {
          try {
            work.run();
          } finally {
            release.run();
            traffic.leave();
          }
        });
  }
}
