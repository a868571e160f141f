package dev.pagewright.server.internal.stdio;

import dev.pagewright.engine.internal.common.json.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import tools.jackson.core.JsonGenerator;

/** Writes messages from many threads, each as one line. An export is never held twice. */
final class LineWriter {
  private static final int BUFFER_BYTES = 128 << 10;

  private final OutputStream output;
  private OutputStream buffer;

  LineWriter(OutputStream output) {
    this.output = output;
    this.buffer = new BufferedOutputStream(output, BUFFER_BYTES);
  }

  synchronized void write(Object message) throws IOException {
    try (JsonGenerator json = Json.generator(buffer)) {
      Json.write(json, message);
    } catch (RuntimeException | Error e) {
      // It holds part of a line, which would spoil the next.
      buffer = new BufferedOutputStream(output, BUFFER_BYTES);
      throw e;
    }
    buffer.write('\n');
    buffer.flush();
  }
}
