package dev.pagewright.benchmark.driver;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Splits a server's output into lines, cheaply: the client shares its cores with the server. */
final class Lines {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;

  /** A pipe holds no more, and the JDK's stream pays for the size that it is asked for. */
  private static final int READ_BYTES = 64 << 10;

  /** Takes a line, whose bytes are valid only during the call. */
  interface Listener {
    void line(byte[] bytes, int from, int to);
  }

  private Lines() {}

  /** Reads to the end of the input. No line may be longer than the buffer. */
  static void read(InputStream in, byte[] buffer, Listener listener) throws IOException {
    int filled = 0;
    while (filled < buffer.length) {
      int read = in.read(buffer, filled, Math.min(READ_BYTES, buffer.length - filled));
      if (read < 0) {
        return;
      }
      int start = 0;
      int end = filled + read;
      for (int at = lineFeed(buffer, filled, end); at < end; at = lineFeed(buffer, start, end)) {
        listener.line(buffer, start, at);
        start = at + 1;
      }
      filled = end - start;
      if (start > 0) {
        System.arraycopy(buffer, start, buffer, 0, filled);
      }
    }
    throw new IOException("A line is longer than " + buffer.length + " bytes");
  }

  /** Returns the index of the next line feed, or {@code to}. Looks at eight bytes at a time. */
  private static int lineFeed(byte[] bytes, int from, int to) {
    int at = from;
    for (; at < to - 7; at += 8) {
      long word = (long) LONGS.get(bytes, at) ^ (ONES * '\n');
      if (((word - ONES) & ~word & (ONES << 7)) != 0) {
        break;
      }
    }
    while (at < to && bytes[at] != '\n') {
      at++;
    }
    return at;
  }
}
