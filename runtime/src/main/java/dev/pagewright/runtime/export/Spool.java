package dev.pagewright.runtime.export;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.call.Log;
import dev.pagewright.runtime.json.Utf8Buffer;
import dev.pagewright.runtime.render.JsonPage;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Holds an export's rows in memory while they may still be sent inline, and moves them to a file,
 * or gives up, as soon as they can't.
 */
public final class Spool implements AutoCloseable {
  private static final int CHUNK_BYTES = 64 << 10;

  /** Two exports at a time may grow large in memory, each to a tenth of the heap. */
  private static final Semaphore LARGE = new Semaphore(2, true);

  private static final long HEAP_SHARE = Math.min(Runtime.getRuntime().maxMemory() / 10, 1 << 30);
  private static final int SMALL_BYTES = 256 << 10;

  private final Utf8Buffer buffer = new Utf8Buffer(8 << 10);
  private final Limits limits;
  private final @Nullable ExportStore store;
  private final String advice;
  private @Nullable PartialExport file;
  private boolean large;
  private int counted;
  private long chars;
  private long sentBytes;

  /** How much may go inline: in characters, and in bytes as sent. */
  public record Limits(long chars, long sentBytes) {}

  /**
   * Creates a spool.
   *
   * @param store where rows go past the limits, or null if that is an error
   * @param advice the end of that error
   */
  public Spool(Limits limits, @Nullable ExportStore store, String advice) {
    this.limits = limits;
    this.store = store;
    this.advice = advice;
  }

  public Utf8Buffer buffer() {
    return buffer;
  }

  /** Takes note of the row just added to the buffer. */
  public void rowAdded() {
    if (file != null) {
      if (buffer.size() >= CHUNK_BYTES) {
        drain();
      }
      return;
    }
    chars += buffer.charsFrom(counted);
    // The line feed will be a comma, which needs no escape.
    sentBytes += buffer.escapedSizeFrom(counted) - 1;
    counted = buffer.size();
    if (chars > limits.chars() || sentBytes > limits.sentBytes()) {
      overflow(
          "The export is larger than the "
              + limits.sentBytes()
              + " bytes that can be sent inline (--max-inline-bytes).");
    } else if (counted > HEAP_SHARE) {
      overflow(
          "The export is larger than the "
              + HEAP_SHARE
              + " bytes that this server has memory to send inline.");
    } else if (counted > SMALL_BYTES && !large) {
      waitForTurn();
    }
  }

  private void waitForTurn() {
    try {
      LARGE.acquire();
      large = true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private void overflow(String reason) {
    if (store == null) {
      throw new ToolException(reason + advice);
    }
    drain();
  }

  /** Moves what the buffer holds to the file, and returns that file. */
  public PartialExport drain() {
    try {
      if (file == null) {
        file = requireNonNull(store).start();
      }
      file.write(buffer.array(), 0, buffer.size());
      buffer.truncate(0);
      return file;
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Returns the error for a failure of the disk. */
  public static RuntimeException cannotWrite(IOException cause) {
    if (Thread.currentThread().isInterrupted()) {
      return new CancellationException();
    }
    return new ToolException(
        "The server could not write the file; its disk may be full (incident "
            + Log.incident("an export", cause)
            + "). Use output=inline if the rows are few enough.");
  }

  public boolean isInFile() {
    return file != null;
  }

  /** Returns the JSON lines in the buffer as the items of an envelope. */
  public Utf8Buffer toInline(String head) {
    JsonLines.joinWithCommas(buffer);
    return buffer.prepend(head).append(JsonPage.CLOSE_ITEMS);
  }

  @Override
  public void close() throws IOException {
    if (large) {
      LARGE.release();
    }
    if (file != null) {
      file.close();
    }
  }
}
