package dev.pagewright.engine.internal.output.file;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.JsonMembers;
import dev.pagewright.runtime.ToolException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Holds an export's rows in memory while they may still be sent inline, and moves them to a file,
 * or gives up, as soon as they can't. When its call is stopped it lets go of both at once, since
 * the call's own thread may be stuck in the repository.
 */
public final class Spool implements AutoCloseable {
  private static final int CHUNK_BYTES = 64 << 10;

  private final Call call;
  private final InlineAllowance allowance;
  private final @Nullable ExportStore store;
  private final String advice;

  /** Null once closed. */
  private volatile @Nullable Utf8Buffer buffer = new Utf8Buffer(8 << 10);

  private @Nullable PartialExport file;
  private @Nullable PartialExport draft;

  /**
   * Creates a spool.
   *
   * @param store where rows go past the allowance, or null if that is an error
   * @param advice the end of that error
   */
  public Spool(Call call, InlineAllowance allowance, @Nullable ExportStore store, String advice) {
    this.call = call;
    this.allowance = allowance;
    this.store = store;
    this.advice = advice;
    call.onCancel(this);
  }

  private Utf8Buffer buffer() {
    Utf8Buffer open = buffer;
    if (open == null) {
      throw new CancellationException();
    }
    return open;
  }

  /** Returns where to write the rows. It is not the buffer itself, which closing must free. */
  public OutputStream rows() {
    return new OutputStream() {
      @Override
      public void write(int oneByte) {
        buffer().write(oneByte);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) {
        buffer().write(bytes, offset, length);
      }
    };
  }

  /** Starts a file for a format that needs two passes. It goes with the spool at the latest. */
  synchronized PartialExport startDraft() throws IOException {
    if (buffer == null) {
      throw new CancellationException();
    }
    draft = requireNonNull(store).start();
    return draft;
  }

  /** Returns where to write to the file itself, after all that {@link #rows} has taken. */
  OutputStream file() {
    drain();
    return requireNonNull(file);
  }

  /** Takes note of the row just written. */
  public void rowAdded() {
    Utf8Buffer rows = buffer();
    if (file != null) {
      if (rows.size() >= CHUNK_BYTES) {
        drain();
      }
      return;
    }
    String excess = allowance.excessOf(rows, call);
    if (excess != null) {
      if (store == null) {
        throw new ToolException(excess + advice);
      }
      drain();
    }
  }

  /** Moves what the buffer holds to the file. */
  public synchronized void drain() {
    Utf8Buffer rows = buffer();
    try {
      if (file == null) {
        file = requireNonNull(store).start();
      }
      rows.writeTo(file);
      rows.truncate(0);
    } catch (IOException e) {
      throw WriteFailure.of(e);
    }
  }

  public boolean isInFile() {
    return file != null;
  }

  /** Seals the file, once its writer has finished. */
  public synchronized ExportFile toFile(
      ExportFormat format, ExportFile.Origin origin, List<String> fields, long count) {
    drain();
    try {
      return requireNonNull(file).finish(format.name(), origin, fields, count);
    } catch (IOException e) {
      throw WriteFailure.of(e);
    }
  }

  /** Returns the JSON lines in the buffer as the items of an envelope. */
  public Utf8Buffer toInline(String head) {
    Utf8Buffer rows = buffer();
    JsonLinesFormat.joinWithCommas(rows);
    return rows.prepend(head).append(JsonMembers.AFTER_ROWS);
  }

  @Override
  public synchronized void close() throws IOException {
    buffer = null;
    try {
      if (draft != null) {
        draft.close();
      }
    } finally {
      if (file != null) {
        file.close();
      }
    }
  }
}
