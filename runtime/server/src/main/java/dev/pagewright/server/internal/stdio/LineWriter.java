package dev.pagewright.server.internal.stdio;

import dev.pagewright.engine.internal.common.json.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;
import tools.jackson.core.JsonGenerator;

/**
 * Writes messages from many threads, each as one line. A thread takes the output only once its line
 * is whole or fills its buffer, so pages are encoded side by side and exports are never held twice.
 */
final class LineWriter {
  private static final int BUFFER_BYTES = 128 << 10;

  private final OutputStream output;
  private final ReentrantLock turn = new ReentrantLock();

  private final Queue<OutputStream> idleBuffers = new ConcurrentLinkedQueue<>();

  LineWriter(OutputStream output) {
    this.output = output;
  }

  void write(Object message) throws IOException {
    OutputStream kept = idleBuffers.poll();
    OutputStream buffer =
        kept != null ? kept : new BufferedOutputStream(new InTurn(), BUFFER_BYTES);
    try {
      try (JsonGenerator json = Json.generator(buffer)) {
        Json.write(json, message);
      }
      buffer.write('\n');
      buffer.flush();
      // After a failure the buffer holds part of a line, so it is kept only on success.
      idleBuffers.add(buffer);
    } finally {
      if (turn.isHeldByCurrentThread()) {
        turn.unlock();
      }
    }
  }

  /** The output, which a thread has to itself from its first write until its line ends. */
  private final class InTurn extends OutputStream {
    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (!turn.isHeldByCurrentThread()) {
        turn.lock();
      }
      output.write(bytes, offset, length);
    }

    @Override
    public void flush() throws IOException {
      output.flush();
    }
  }
}
