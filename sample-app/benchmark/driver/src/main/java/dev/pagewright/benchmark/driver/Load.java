package dev.pagewright.benchmark.driver;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps a number of page calls under way for a time, and counts the replies. */
final class Load implements Lines.Listener {
  /** A call without a reply for this long is replaced, so that losses don't lower the depth. */
  private static final Duration OVERDUE = Duration.ofSeconds(1);

  /** A page takes over 40,000 bytes and an error far fewer, so the client need parse neither. */
  private static final int LEAST_PAGE_BYTES = 30_000;

  private final Session session;
  private final List<String> calls;
  private final int depth;

  /** When each call under way was sent, oldest first. */
  private final Map<Long, Long> underWay = new LinkedHashMap<>();

  private boolean sending = true;
  private long sent;
  private long answered;
  private long faulty;

  /**
   * What a load measured.
   *
   * @param lost calls that got no reply
   */
  record Result(double callsPerSecond, double cpuMicrosPerCall, long sent, long lost) {}

  private Load(Session session, List<String> calls, int depth) {
    this.session = session;
    this.calls = calls;
    this.depth = depth;
  }

  /** Sends the calls in turn, again and again. */
  static Result run(Session session, List<String> calls, int depth, Duration time)
      throws InterruptedException {
    Load load = new Load(session, calls, depth);
    session.listen(load);
    return load.run(time);
  }

  private Result run(Duration time) throws InterruptedException {
    Duration cpuBefore = session.cpu().orElse(Duration.ZERO);
    long start = System.nanoTime();
    while (System.nanoTime() - start < time.toNanos()) {
      replaceOverdue();
      Thread.sleep(50);
    }
    return finish(start, cpuBefore);
  }

  private synchronized Result finish(long start, Duration cpuBefore) throws InterruptedException {
    sending = false;
    double callsPerSecond = answered * 1e9 / (System.nanoTime() - start);
    for (int i = 0; i < 600 && session.isAlive() && answered + faulty < sent; i++) {
      wait(5);
    }
    Answers.require(faulty == 0, () -> faulty + " replies were no pages");
    double cpuMicros = session.cpu().orElse(cpuBefore).minus(cpuBefore).toNanos() / 1e3;
    return new Result(callsPerSecond, cpuMicros / answered, sent, sent - answered);
  }

  private synchronized void replaceOverdue() {
    long now = System.nanoTime();
    underWay.values().removeIf(sentAt -> now - sentAt > OVERDUE.toNanos());
    fill();
  }

  private void fill() {
    while (sending && session.isAlive() && underWay.size() < depth) {
      long id = session.nextId();
      underWay.put(id, System.nanoTime());
      session.send(id, "tools/call", calls.get((int) (sent++ % calls.size())));
    }
  }

  @Override
  public synchronized void line(byte[] bytes, int from, int to) {
    underWay.remove(Session.idOf(bytes, from, to));
    if (to - from >= LEAST_PAGE_BYTES) {
      answered++;
    } else {
      faulty++;
    }
    fill();
  }
}
