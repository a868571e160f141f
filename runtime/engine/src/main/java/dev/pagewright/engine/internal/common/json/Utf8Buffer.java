package dev.pagewright.engine.internal.common.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;

/**
 * Text that grows as UTF-8 bytes, and reaches the wire without ever becoming a string. A long text
 * is kept in blocks: G1 does not move large arrays, so a few of them can leave a small heap with no
 * gap for the next.
 */
public final class Utf8Buffer extends OutputStream {
  /** Less than half of G1's smallest region. */
  private static final int BLOCK = 256 << 10;

  /** Only the first block grows; any other has the full length from the start. */
  private byte[][] blocks;

  private int size;

  public Utf8Buffer() {
    this(256);
  }

  public Utf8Buffer(int capacity) {
    blocks = new byte[][] {new byte[Math.min(capacity, BLOCK)]};
  }

  public static Utf8Buffer of(String text) {
    return new Utf8Buffer(text.length()).append(text);
  }

  @Override
  public void write(int oneByte) {
    blockWithRoom(1)[size++ % BLOCK] = (byte) oneByte;
  }

  @Override
  public void write(byte[] source, int offset, int length) {
    int end = offset + length;
    for (int from = offset; from < end; ) {
      int part = Math.min(end - from, BLOCK - size % BLOCK);
      System.arraycopy(source, from, blockWithRoom(part), size % BLOCK, part);
      size = Math.addExact(size, part);
      from += part;
    }
  }

  private byte[] blockWithRoom(int more) {
    int index = size / BLOCK;
    if (index == blocks.length) {
      blocks = Arrays.copyOf(blocks, index + 1);
      blocks[index] = new byte[BLOCK];
    } else if (index == 0 && size + more > blocks[0].length) {
      int length = Math.max(size + more, blocks[0].length * 2);
      blocks[0] = Arrays.copyOf(blocks[0], Math.min(length, BLOCK));
    }
    return blocks[index];
  }

  public Utf8Buffer append(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    write(encoded, 0, encoded.length);
    return this;
  }

  /** Puts text in front: counts come first in an answer, but are known last. */
  public Utf8Buffer prepend(String text) {
    byte[] head = text.getBytes(UTF_8);
    int unmoved = size;
    write(head, 0, head.length);
    for (int end = size; unmoved > 0; ) {
      int part = Math.min((unmoved - 1) % BLOCK, (end - 1) % BLOCK) + 1;
      unmoved -= part;
      end -= part;
      System.arraycopy(
          blocks[unmoved / BLOCK], unmoved % BLOCK, blocks[end / BLOCK], end % BLOCK, part);
    }
    int whole = size;
    size = 0;
    write(head, 0, head.length);
    size = whole;
    return this;
  }

  public int size() {
    return size;
  }

  public void truncate(int newSize) {
    size = newSize;
  }

  public byte byteAt(int index) {
    return blocks[index / BLOCK][index % BLOCK];
  }

  public void set(int index, char ascii) {
    blocks[index / BLOCK][index % BLOCK] = (byte) ascii;
  }

  /** Returns the number of characters from a byte offset on. */
  public int charsFrom(int start) {
    int chars = 0;
    for (int i = start; i < size; i++) {
      boolean continuation = (byteAt(i) & 0xC0) == 0x80;
      chars += continuation ? 0 : 1;
    }
    return chars;
  }

  /** Returns how many bytes the text from a byte offset on takes inside a JSON string. */
  public long escapedSizeFrom(int start) {
    long escaped = (long) size - start;
    for (int i = start; i < size; i++) {
      byte b = byteAt(i);
      if (b == '"' || b == '\\') {
        escaped++;
      } else if (b >= 0 && b < ' ') {
        escaped += b == '\n' || b == '\r' || b == '\t' || b == '\b' || b == '\f' ? 1 : 5;
      }
    }
    return escaped;
  }

  public InputStream input() {
    List<InputStream> parts = new ArrayList<>();
    for (int from = 0; from < size; from += BLOCK) {
      parts.add(new ByteArrayInputStream(blocks[from / BLOCK], 0, Math.min(BLOCK, size - from)));
    }
    return new SequenceInputStream(Collections.enumeration(parts));
  }

  /** Writes up to {@code most} bytes from an offset on in one piece, and returns how many. */
  public int writePart(OutputStream out, int from, int most) throws IOException {
    int part = Math.min(Math.min(most, size - from), BLOCK - from % BLOCK);
    out.write(blocks[from / BLOCK], from % BLOCK, part);
    return part;
  }

  public void writeTo(OutputStream out) throws IOException {
    for (int from = 0; from < size; ) {
      from += writePart(out, from, BLOCK);
    }
  }

  /** Writes the text as a JSON string. */
  public void writeAsString(JsonGenerator json) {
    if (size <= BLOCK) {
      json.writeUTF8String(blocks[0], 0, size);
    } else {
      json.writeString(new InputStreamReader(input(), UTF_8), -1);
    }
  }

  /** Writes a text that is already escaped as a JSON string, to a generator of {@link Json}. */
  public void writeInQuotes(JsonGenerator json) {
    json.writeRawValue("\"");
    json.flush();
    try {
      writeTo((OutputStream) json.streamWriteOutputTarget());
    } catch (IOException e) {
      throw JacksonIOException.construct(e);
    }
    json.writeRaw('"');
  }

  @Override
  public String toString() {
    byte[] whole = size <= BLOCK ? blocks[0] : Arrays.copyOf(blocks[0], size);
    for (int from = BLOCK; from < size; from += BLOCK) {
      System.arraycopy(blocks[from / BLOCK], 0, whole, from, Math.min(BLOCK, size - from));
    }
    return new String(whole, 0, size, UTF_8);
  }
}
