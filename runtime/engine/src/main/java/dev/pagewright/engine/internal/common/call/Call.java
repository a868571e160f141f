package dev.pagewright.engine.internal.common.call;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolCall;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One call, from its arrival. It can be cancelled before it begins to run. */
public final class Call implements ToolContext {
  private static final int MAX_WARNINGS = 100;

  private final @Nullable Caller caller;
  private final @Nullable FileDelivery delivery;
  private final ToolCall.@Nullable Progress progress;
  private final ServerThreads threads;

  private volatile String toolName = "";
  private volatile Instant deadline = Instant.MAX;
  private volatile @Nullable Stop stop;

  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<AutoCloseable> cancelActions = new ArrayList<>();
  private final List<Runnable> batchActions = new CopyOnWriteArrayList<>();
  private final Reads reads = new Reads();
  private final Map<String, List<String>> otherTools = new LinkedHashMap<>();
  private final Map<Object, Object> shared = new HashMap<>();
  private int warningsLeftOut;
  private @Nullable Thread worker;
  private volatile boolean ended;
  private boolean quoted;
  private @Nullable Runnable endAction;
  private volatile @Nullable ToolException refusal;

  /** Why a call was stopped. */
  public enum Stop {
    CANCELLED,
    TIMED_OUT,
    SERVER_CLOSED
  }

  /**
   * Creates a call.
   *
   * @param delivery how the caller gets a file, or null if it can't
   */
  public Call(
      @Nullable Caller caller,
      @Nullable FileDelivery delivery,
      ToolCall.@Nullable Progress progress,
      ServerThreads threads) {
    this.caller = caller;
    this.delivery = delivery;
    this.progress = progress;
    this.threads = threads;
  }

  /** Returns a call from within the process. */
  public static Call local(ServerThreads threads) {
    return new Call(null, FileDelivery.BY_PATH, null, threads);
  }

  /**
   * Says, before the call runs, that its answer will be sent in a JSON string, and read nowhere
   * else.
   */
  public void willBeQuoted() {
    quoted = true;
  }

  public boolean isQuoted() {
    return quoted;
  }

  /** Has the call answered with this error instead of being run. The first reason stands. */
  public void refuse(ToolException reason) {
    if (refusal == null) {
      refusal = reason;
    }
  }

  public @Nullable ToolException refusal() {
    return refusal;
  }

  /** Starts the clock, and makes the current thread the one that stopping interrupts. */
  public synchronized void begin(String toolName, Duration timeout) {
    this.toolName = toolName;
    this.deadline = Instant.now().plus(timeout);
    this.worker = stop == null ? Thread.currentThread() : null;
  }

  /** Ends the work, after which nothing can stop it. Returns what did stop it, if anything. */
  public synchronized @Nullable Stop end() {
    ended = true;
    if (endAction != null) {
      endAction.run();
    }
    if (stop != null && worker != null) {
      // The interrupt was ours, and must not reach this thread's next task.
      Thread.interrupted();
    }
    worker = null;
    return stop;
  }

  public boolean hasEnded() {
    return ended;
  }

  /** Has a quick action run when the work ends, before its answer is sent. */
  public synchronized void whenEnded(Runnable action) {
    endAction = action;
  }

  /** Stops the call. Returns false if it had already stopped or ended. */
  public synchronized boolean stop(Stop reason) {
    if (stop != null || ended) {
      return false;
    }
    stop = reason;
    if (worker != null) {
      worker.interrupt();
    }
    cancelActions.forEach(this::runInBackground);
    return true;
  }

  /** Throws if the call was stopped. Loops call this between rows. */
  public void checkRunning() {
    if (stop != null) {
      throw new CancellationException();
    }
  }

  /** Returns whether the caller withdrew the call, and so must get no reply. */
  public boolean isWithdrawn() {
    return stop == Stop.CANCELLED;
  }

  @Override
  public synchronized void onCancel(AutoCloseable action) {
    if (stop == null) {
      cancelActions.add(action);
    } else {
      runInBackground(action);
    }
  }

  /** Drops an action that is needed no more, as a scan may add one for each of its statements. */
  public synchronized void removeOnCancel(AutoCloseable action) {
    cancelActions.remove(action);
  }

  /**
   * Runs a part of the work, whose statements are cancelled after a while though the call goes on.
   *
   * @throws TimeoutException if they were, whatever came of the part
   */
  public <T> T within(Duration limit, Callable<T> part) throws Exception {
    List<AutoCloseable> earlier;
    synchronized (this) {
      earlier = List.copyOf(cancelActions);
    }
    AtomicBoolean isOver = new AtomicBoolean();
    Future<?> timer = threads.after(limit, () -> cancelAllBut(earlier, isOver));
    try {
      T result = part.call();
      if (!isOver.getAndSet(true)) {
        return result;
      }
    } catch (Exception e) {
      if (!isOver.getAndSet(true)) {
        throw e;
      }
    } finally {
      timer.cancel(false);
    }
    throw new TimeoutException();
  }

  private synchronized void cancelAllBut(List<AutoCloseable> spared, AtomicBoolean isOver) {
    if (!isOver.getAndSet(true)) {
      cancelActions.stream()
          .filter(action -> !spared.contains(action))
          .forEach(this::runInBackground);
    }
  }

  private void runInBackground(AutoCloseable action) {
    threads.execute(
        () -> {
          try {
            action.close();
          } catch (Exception e) {
            // Often the statement to cancel has just been closed.
            Log.debug("A cancel action failed", e);
          }
        });
  }

  @Override
  public void betweenBatches(Runnable action) {
    // An interceptor runs again for each read of another tool.
    if (!batchActions.contains(action)) {
      batchActions.add(action);
    }
  }

  /**
   * Has a step that keeps rows read them before an action {@linkplain #betweenBatches between
   * batches} lets go of them.
   */
  public void beforeBatchActions(Runnable reading) {
    if (hasBatchActions()) {
      batchActions.add(0, reading);
    }
  }

  public boolean hasBatchActions() {
    return !batchActions.isEmpty();
  }

  /** Says that no row which was fetched so far will be read again. */
  public void finishBatch() {
    batchActions.forEach(Runnable::run);
  }

  @Override
  public void declareSnapshot() {
    reads.witnessedBy(() -> true);
  }

  /** Returns this call as another tool sees it. */
  public ToolContext as(String otherTool) {
    return new OtherToolContext(this, otherTool);
  }

  public void noteOtherTool(String pageTool, List<String> scopes) {
    otherTools.put(pageTool, scopes);
  }

  /**
   * Returns the scopes of each method that it reads for a relation or a subquery, by its page tool.
   */
  public Map<String, List<String>> otherTools() {
    return otherTools;
  }

  /** Returns what its stores have open and can share, such as a connection. Only its thread may. */
  public Map<Object, Object> shared() {
    return shared;
  }

  public Reads reads() {
    return reads;
  }

  @Override
  public synchronized void warn(String text) {
    if (warnings.size() < MAX_WARNINGS) {
      warnings.add(text);
    } else if (!warnings.contains(text)) {
      warningsLeftOut++;
    }
  }

  public synchronized List<String> warnings() {
    List<String> all = new ArrayList<>(warnings);
    if (warningsLeftOut > 0) {
      all.add(warningsLeftOut + " more warnings are left out.");
    }
    return all;
  }

  /** Returns a text that is the same for two calls exactly when their caller is. */
  public String owner() {
    return ownerOf(caller);
  }

  /** As {@link #owner()}. Stored exports and cursors depend on this form. */
  public static String ownerOf(@Nullable Caller caller) {
    return caller == null ? "" : Json.toText(List.of(caller.issuer(), caller.subject()));
  }

  public @Nullable FileDelivery delivery() {
    return delivery;
  }

  public ToolCall.@Nullable Progress progress() {
    return progress;
  }

  @Override
  public String toolName() {
    return toolName;
  }

  @Override
  public Optional<Caller> caller() {
    return Optional.ofNullable(caller);
  }

  @Override
  public Instant deadline() {
    return deadline;
  }

  @Override
  public Duration remaining() {
    Duration remaining = Duration.between(Instant.now(), deadline);
    return remaining.isNegative() ? Duration.ZERO : remaining;
  }

  @Override
  public boolean isCancelled() {
    return stop != null;
  }
}
