package dev.pagewright.engine.internal.output.file;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Writes one chunk on another thread while the next is filled, so that an export hashes and stores
 * its rows while it waits for more. A failure shows at the next chunk, or at {@link #flush}.
 */
final class WriteBehind extends OutputStream {
  private static final int CHUNK_BYTES = 128 << 10;

  private final OutputStream target;
  private final Executor threads;
  private byte[] filling = new byte[CHUNK_BYTES];
  private byte[] spare = new byte[CHUNK_BYTES];
  private int size;
  private @Nullable FutureTask<@Nullable Void> lastWrite;

  WriteBehind(OutputStream target, Executor threads) {
    this.target = target;
    this.threads = threads;
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] source, int offset, int length) throws IOException {
    for (int copied = 0; copied < length; ) {
      int part = Math.min(length - copied, CHUNK_BYTES - size);
      System.arraycopy(source, offset + copied, filling, size, part);
      size += part;
      copied += part;
      if (size == CHUNK_BYTES) {
        handOver();
      }
    }
  }

  private void handOver() throws IOException {
    awaitLastWrite();
    byte[] full = filling;
    filling = spare;
    spare = full;
    size = 0;
    lastWrite =
        new FutureTask<>(
            () -> {
              target.write(full);
              return null;
            });
    threads.execute(lastWrite);
  }

  private void awaitLastWrite() throws IOException {
    try {
      if (lastWrite != null) {
        lastWrite.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw new CompletionException(e.getCause());
    }
  }

  @Override
  public void flush() throws IOException {
    awaitLastWrite();
    target.write(filling, 0, size);
    size = 0;
  }
}
