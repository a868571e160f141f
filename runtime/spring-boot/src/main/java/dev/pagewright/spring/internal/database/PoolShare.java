package dev.pagewright.spring.internal.database;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The connections of one pool that tools may hold, given out in the order of arrival. */
final class PoolShare {
  private final int size;

  /** A call stands here once for each connection that it holds. */
  private final List<Holder> held = new ArrayList<>();

  private final Deque<Holder> waiting = new ArrayDeque<>();

  /** Calls that each hold one connection and wait for another would otherwise block each other. */
  private boolean keepsOneForNested;

  /** One call. */
  interface Holder {
    /** Returns who makes it, or "" if that is unknown. */
    String caller();
  }

  PoolShare(int size) {
    this.size = size;
  }

  /** Returns false if no place came free in time. */
  synchronized boolean take(Holder call, Duration patience) throws InterruptedException {
    if (held.contains(call)) {
      keepsOneForNested = true;
      waiting.addFirst(call);
    } else {
      waiting.addLast(call);
    }
    try {
      long deadline = System.nanoTime() + patience.toNanos();
      while (!waiting.stream().filter(this::fits).limit(1).toList().contains(call)) {
        long left = deadline - System.nanoTime();
        if (left <= 0) {
          return false;
        }
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
      return held.add(call);
    } finally {
      waiting.remove(call);
      notifyAll();
    }
  }

  private boolean fits(Holder call) {
    List<Holder> calls = held.stream().distinct().toList();
    if (calls.contains(call)) {
      return held.size() < Math.max(size, calls.size() + 1);
    }
    int places = Math.max(1, keepsOneForNested ? size - 1 : size);
    long ofCaller = calls.stream().filter(other -> other.caller().equals(call.caller())).count();
    return held.size() < size
        && calls.size() < places
        && (call.caller().isEmpty() || ofCaller < Math.max(1, places - 1));
  }

  synchronized void giveBack(Holder call) {
    held.remove(call);
    notifyAll();
  }
}
