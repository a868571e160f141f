package dev.pagewright.server.internal.http;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.server.internal.auth.AuthOptions;
import dev.pagewright.server.internal.auth.Loopback;
import dev.pagewright.server.internal.mcp.RequestOptions;
import dev.pagewright.server.internal.mcp.Scheduler;
import java.time.Duration;

/** Lets a call run, now or after a short wait for a place, or refuses it. */
final class CallLimiter {
  private static final int DEFAULT_CALLS = 64;
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final RateLimiter rates;
  private final Places pages;
  private final Places scans;
  private final boolean hasOneToken;
  private final ActiveWork active;

  CallLimiter(Settings settings, ActiveWork active) {
    this.rates = new RateLimiter(settings.get(HttpOptions.RATE_LIMIT), System::nanoTime);
    this.pages =
        new Places(
            requireNonNullElse(settings.find(RequestOptions.MAX_CALLS), DEFAULT_CALLS),
            "The server is busy with other pages. Wait 2 seconds, then make the same call again.");
    this.scans =
        new Places(
            settings.get(RequestOptions.MAX_SCANS),
            "The server is busy with other scans. Wait 10 seconds, then make the same call again.");
    this.hasOneToken = settings.find(AuthOptions.TOKEN) != null;
    this.active = active;
  }

  /** Returns the scheduler of one request's calls. */
  Scheduler schedulerFor(AuthenticatedRequest admitted) {
    String account = admitted.account();
    // All who share a token are one account, and so are all who come unnamed from this machine.
    boolean isAlone = hasOneToken || (admitted.caller() == null && Loopback.isName(account));
    return (prepared, work) -> {
      rates.admit(account);
      Places places = prepared.isScan() ? scans : pages;
      Places.Ticket ticket = places.join(account, isAlone);
      Call call = prepared.call();
      if (ticket.isWaiting()) {
        call.onCancel(ticket::stopWaiting);
      }
      // The place is free before the reply leaves, so the caller's next call finds it.
      call.whenEnded(ticket::release);
      active.enter();
      admitted
          .exchange()
          .execute(
              () -> {
                try {
                  if (!ticket.await(PATIENCE)) {
                    call.refuse(places.busy());
                  }
                  work.run();
                } finally {
                  ticket.release();
                  active.leave();
                }
              });
    };
  }
}
