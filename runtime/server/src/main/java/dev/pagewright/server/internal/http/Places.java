package dev.pagewright.server.internal.http;

import dev.pagewright.runtime.ToolException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The places for one kind of call. The last quarter of them is for accounts that hold none, and a
 * place that comes free goes to the waiting account that holds fewest.
 */
final class Places {
  /** Few, since in an application each call that waits holds one of its request threads. */
  private static final int MAX_WAITING = 32;

  private final int reserved;
  private final String busy;
  private final Map<String, Integer> held = new HashMap<>();
  private final List<Ticket> waiting = new ArrayList<>();
  private int free;

  /** Takes in {@code busy} what a call is told that gets no place. */
  Places(int count, String busy) {
    this.free = count;
    this.reserved = count == 1 ? 0 : Math.max(1, count / 4);
    this.busy = busy;
  }

  /**
   * Returns a ticket that has a place or waits for one, or throws if too many wait already.
   *
   * @param isAlone whether no other account can come, so that nothing need be kept for one
   */
  synchronized Ticket join(String account, boolean isAlone) {
    Ticket ticket = new Ticket(account, isAlone);
    if (ticket.fits()) {
      ticket.seat();
    } else if (waiting.size() < MAX_WAITING
        && waiting.stream().filter(other -> other.account.equals(account)).count()
            < MAX_WAITING / 2) {
      waiting.add(ticket);
    } else {
      throw busy();
    }
    return ticket;
  }

  ToolException busy() {
    return new ToolException(busy);
  }

  private @Nullable Ticket nextInLine() {
    Ticket next = null;
    for (Ticket ticket : waiting) {
      if (ticket.fits() && (next == null || ticket.heldByAccount() < next.heldByAccount())) {
        next = ticket;
      }
    }
    return next;
  }

  /** One call's claim to a place. */
  final class Ticket {
    private final String account;
    private final boolean isAlone;
    private final CountDownLatch decided = new CountDownLatch(1);
    private boolean seated;

    private Ticket(String account, boolean isAlone) {
      this.account = account;
      this.isAlone = isAlone;
    }

    private int heldByAccount() {
      return held.getOrDefault(account, 0);
    }

    private boolean fits() {
      return free > (isAlone || heldByAccount() == 0 ? 0 : reserved);
    }

    private void seat() {
      free--;
      held.merge(account, 1, Integer::sum);
      seated = true;
      decided.countDown();
    }

    boolean isWaiting() {
      return decided.getCount() > 0;
    }

    /** Returns whether it got a place in time. */
    boolean await(Duration patience) {
      try {
        boolean unused = decided.await(patience.toNanos(), TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      synchronized (Places.this) {
        stopWaiting();
        return seated;
      }
    }

    void stopWaiting() {
      synchronized (Places.this) {
        waiting.remove(this);
        decided.countDown();
      }
    }

    /** Gives its place back, if it still has one. */
    void release() {
      synchronized (Places.this) {
        if (seated) {
          seated = false;
          free++;
          held.computeIfPresent(account, (unused, count) -> count == 1 ? null : count - 1);
          for (Ticket next = nextInLine(); next != null; next = nextInLine()) {
            waiting.remove(next);
            next.seat();
          }
        }
      }
    }
  }
}
