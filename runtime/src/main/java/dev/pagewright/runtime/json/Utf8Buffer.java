package dev.pagewright.runtime.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.Arrays;

/** Text that grows as UTF-8 bytes, and reaches the wire without ever becoming a string. */
public final class Utf8Buffer extends OutputStream {
  private byte[] bytes;
  private int size;

  public Utf8Buffer() {
    this(256);
  }

  public Utf8Buffer(int capacity) {
    bytes = new byte[capacity];
  }

  public static Utf8Buffer of(String text) {
    return new Utf8Buffer(text.length()).append(text);
  }

  @Override
  public void write(int oneByte) {
    reserve(1);
    bytes[size++] = (byte) oneByte;
  }

  @Override
  public void write(byte[] source, int offset, int length) {
    reserve(length);
    System.arraycopy(source, offset, bytes, size, length);
    size += length;
  }

  public Utf8Buffer append(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    write(encoded, 0, encoded.length);
    return this;
  }

  /** Puts text in front: counts come first in an answer, but are known last. */
  public Utf8Buffer prepend(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    reserve(encoded.length);
    System.arraycopy(bytes, 0, bytes, encoded.length, size);
    System.arraycopy(encoded, 0, bytes, 0, encoded.length);
    size += encoded.length;
    return this;
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      int needed = Math.addExact(size, more);
      bytes = Arrays.copyOf(bytes, Math.max(needed, bytes.length + bytes.length / 2));
    }
  }

  public int size() {
    return size;
  }

  public void truncate(int newSize) {
    size = newSize;
  }

  /** Returns the backing array, of which the first {@link #size} bytes count. */
  public byte[] array() {
    return bytes;
  }

  /** Returns the number of characters from a byte offset on. */
  public int charsFrom(int start) {
    int chars = 0;
    for (int i = start; i < size; i++) {
      boolean continuation = (bytes[i] & 0xC0) == 0x80;
      chars += continuation ? 0 : 1;
    }
    return chars;
  }

  /** Returns how many bytes the text from a byte offset on takes inside a JSON string. */
  public long escapedSizeFrom(int start) {
    long escaped = (long) size - start;
    for (int i = start; i < size; i++) {
      byte b = bytes[i];
      if (b == '"' || b == '\\') {
        escaped++;
      } else if (b >= 0 && b < ' ') {
        escaped += b == '\n' || b == '\r' || b == '\t' || b == '\b' || b == '\f' ? 1 : 5;
      }
    }
    return escaped;
  }

  @Override
  public String toString() {
    return new String(bytes, 0, size, UTF_8);
  }
}
