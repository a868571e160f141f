package dev.pagewright.engine.internal.common.memory;

import dev.pagewright.engine.internal.common.call.Call;
import java.util.List;

/** Holds the rows of a call's current batch to its share of the heap, and learns their width. */
public final class BatchMemory {
  /** Odd, so that it falls in step with few patterns. */
  private static final int SAMPLE_STEP = 17;

  private final Call call;
  private final RowWidth width;
  private final Footprint footprint = new Footprint();
  private int rows;
  private long bytes;
  private long largest;

  public BatchMemory(Call call, RowWidth width) {
    this.call = call;
    this.width = width;
  }

  /** Takes in one more row, and returns its bytes. */
  public long add(Object row) {
    long size = count(row);
    HeapShare.holdRows(call, HeapShare.Part.BATCH, bytes);
    return size;
  }

  /** Takes in a whole batch, in the place of the last. Of narrow rows it measures only some. */
  public void replace(List<?> batch) {
    for (int i = 0; i < batch.size(); i += batch.size() > 2 * SAMPLE_STEP ? SAMPLE_STEP : 1) {
      count(batch.get(i));
    }
    long held = rows == 0 ? 0 : bytes * batch.size() / rows;
    if (held > RowWidth.BATCH_BYTES / 4) {
      forget();
      batch.forEach(this::count);
      held = bytes;
    }
    end();
    HeapShare.holdRows(call, HeapShare.Part.BATCH, held);
  }

  private long count(Object row) {
    long size = footprint.of(row);
    rows++;
    bytes += size;
    largest = Math.max(largest, size);
    return size;
  }

  /** Has the host let go of the rows, if it can and they are so many or that large. */
  public void finishIfFull(int batchSize) {
    if (call.hasBatchActions() && (rows >= batchSize || bytes >= RowWidth.BATCH_BYTES)) {
      end();
      call.finishBatch();
    }
  }

  private void end() {
    width.learn(rows, bytes, largest);
    forget();
  }

  private void forget() {
    rows = 0;
    bytes = 0;
    largest = 0;
  }
}
