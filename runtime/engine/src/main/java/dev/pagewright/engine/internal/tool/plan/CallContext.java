package dev.pagewright.engine.internal.tool.plan;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.runtime.ToolCall;
import java.time.ZoneId;
import java.util.function.BooleanSupplier;

/** A call and the operator's limits, as a running plan sees them. */
final class CallContext implements RunContext {
  private static final long PAUSE_NANOS = 200_000_000;

  private final Call call;
  private final Settings settings;
  private final ZoneId zone;
  private long related;
  private long reported;
  private long reportedAt;

  CallContext(Call call, Settings settings, ZoneId zone) {
    this.call = call;
    this.settings = settings;
    this.zone = zone;
  }

  @Override
  public ZoneId zone() {
    return zone;
  }

  @Override
  public void checkRunning() {
    call.checkRunning();
  }

  @Override
  public void onCancel(Runnable action) {
    call.onCancel(action::run);
  }

  @Override
  public void warn(String text) {
    call.warn(text);
  }

  @Override
  public void noteLeftToServer(String part, String reason) {
    Log.debug(call.toolName() + " leaves " + part + " to the server, as " + reason + ".");
  }

  @Override
  public void noteProgress(long read, Rows<?> rows, boolean isEnd) {
    ToolCall.Progress progress = call.progress();
    if (progress != null
        && read > reported
        && (isEnd || reported == 0 || System.nanoTime() - reportedAt >= PAUSE_NANOS)) {
      reported = read;
      reportedAt = System.nanoTime();
      progress.report(read, rows.total());
    }
  }

  @Override
  public void beforeBatchEnds(Runnable reading) {
    call.beforeBatchActions(reading);
  }

  @Override
  public int maxGroups() {
    return settings.get(AggregateOptions.MAX_GROUPS);
  }

  @Override
  public int maxDistinct() {
    return settings.get(AggregateOptions.MAX_DISTINCT);
  }

  @Override
  public void holdSorted(long bytes) {
    HeapShare.holdRows(call, HeapShare.Part.SORT, bytes);
  }

  @Override
  public boolean holdGroups(long bytes) {
    return HeapShare.hold(call, HeapShare.Part.GROUPS, bytes);
  }

  @Override
  public boolean holdRelated(long moreBytes) {
    related += moreBytes;
    return HeapShare.hold(call, HeapShare.Part.RELATED, related);
  }

  @Override
  public void noteStatement(Object database, BooleanSupplier isInSnapshot) {
    // The statements of one table alone agree, or are an error.
    if (!call.otherTools().isEmpty()) {
      call.reads().addStatement(database, isInSnapshot);
    }
  }

  @Override
  public String heap() {
    return HeapShare.heap();
  }
}
