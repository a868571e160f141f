package dev.pagewright.server.internal.stdio;

import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;

/** Splits input into lines, and never holds more of one than the limit. */
final class LineReader {
  private static final int KEPT_BYTES = 64 << 10;

  private final InputStream in;
  private final long maxBytes;
  private final byte[] chunk = new byte[16 << 10];
  private int position;
  private int filled;
  private Utf8Buffer line = new Utf8Buffer();
  private boolean withinLine;

  /** Where the bytes that {@link #take} last passed begin in the chunk. */
  private int start;

  LineReader(InputStream in, long maxBytes) {
    this.in = in;
    this.maxBytes = maxBytes;
  }

  /** Moves to the next line, and returns whether there is one. */
  boolean next() throws IOException {
    while (withinLine) {
      take(Integer.MAX_VALUE);
    }
    line = line.size() > KEPT_BYTES ? new Utf8Buffer() : line;
    line.truncate(0);
    withinLine = fill();
    boolean found = withinLine;
    while (withinLine && !isTooLong()) {
      int length = take(Integer.MAX_VALUE);
      line.write(chunk, start, length);
    }
    return found;
  }

  /** Passes up to {@code most} bytes of the line, and its end if that comes. Returns how many. */
  private int take(int most) throws IOException {
    if (!fill()) {
      withinLine = false;
      return 0;
    }
    start = position;
    while (position < filled && position - start < most) {
      if (chunk[position++] == '\n') {
        withinLine = false;
        return position - start - 1;
      }
    }
    return position - start;
  }

  private boolean fill() throws IOException {
    if (position == filled) {
      position = 0;
      start = 0;
      filled = Math.max(0, in.read(chunk));
    }
    return filled > 0;
  }

  Utf8Buffer line() {
    return line;
  }

  boolean isTooLong() {
    return line.size() > maxBytes;
  }

  boolean isBlank() {
    for (int i = 0; i < line.size(); i++) {
      byte b = line.byteAt(i);
      if (b != ' ' && b != '\t' && b != '\r') {
        return false;
      }
    }
    return true;
  }

  /** Returns all of the line: if it is too long, as it comes. */
  InputStream wholeLine() {
    InputStream rest =
        new InputStream() {
          @Override
          public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
          }

          @Override
          public int read(byte[] target, int offset, int most) throws IOException {
            int length = withinLine ? take(most) : 0;
            System.arraycopy(chunk, start, target, offset, length);
            return length == 0 ? -1 : length;
          }
        };
    return new SequenceInputStream(line.input(), rest);
  }
}
