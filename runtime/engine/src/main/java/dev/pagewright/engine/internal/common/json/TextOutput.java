package dev.pagewright.engine.internal.common.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Writes text or JSON in UTF-8: as it is, or already escaped as the content of a JSON string. MCP
 * carries each answer in such a string, and escaping a whole page afterwards would cost as much as
 * writing it.
 */
public final class TextOutput {
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = ONES << 7;

  /** For each ASCII character that needs it: as it is, escaped once, and escaped twice. */
  private static final byte[][][] ESCAPES = new byte['\\' + 1][][];

  static {
    for (char special = 0; special < ESCAPES.length; special++) {
      if (special < ' ' || special == '"' || special == '\\') {
        ESCAPES[special] = escapesOf(String.valueOf(special));
      }
    }
  }

  private final OutputStream target;
  private final int depth;
  private final byte[] buffer = new byte[1024];
  private int size;

  /** A constant piece of JSON, such as a name, encoded once for both kinds of output. */
  public static final class Piece {
    private final byte[][] forms;

    public Piece(String json) {
      forms = new byte[][] {json.getBytes(UTF_8), escape(json).getBytes(UTF_8)};
    }
  }

  public TextOutput(OutputStream target, boolean inString) {
    this.target = target;
    this.depth = inString ? 1 : 0;
  }

  private static byte[][] escapesOf(String text) {
    return new byte[][] {
      text.getBytes(UTF_8), escape(text).getBytes(UTF_8), escape(escape(text)).getBytes(UTF_8)
    };
  }

  /** Returns a text as the content of a JSON string. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length() + 16);
    JsonStringEncoder.getInstance().quoteAsString(text, escaped);
    return escaped.toString();
  }

  /** Writes a character that never needs an escape. */
  public void plain(char ascii) {
    if (size == buffer.length) {
      flush();
    }
    buffer[size++] = (byte) ascii;
  }

  /** Writes characters that never need an escape. */
  public void plain(byte[] bytes, int from, int length) {
    if (length > buffer.length - size) {
      flush();
    }
    if (length > buffer.length) {
      send(bytes, from, length);
    } else {
      System.arraycopy(bytes, from, buffer, size, length);
      size += length;
    }
  }

  /** As {@link #plain(char)}, for a short text such as a number. */
  public void plain(String ascii) {
    for (int i = 0; i < ascii.length(); i++) {
      plain(ascii.charAt(i));
    }
  }

  public void piece(Piece piece) {
    byte[] form = piece.forms[depth];
    plain(form, 0, form.length);
  }

  public void quote() {
    if (depth > 0) {
      plain('\\');
    }
    plain('"');
  }

  /** Writes any text. Half of a surrogate pair, which UTF-8 can't hold, becomes a question mark. */
  public void text(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (depth == 0) {
      plain(bytes, 0, bytes.length);
    } else {
      escaped(bytes, nextSuspect(bytes, 0), depth);
    }
  }

  /** Writes a JSON string, just as Jackson would. */
  public void string(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    int suspect = nextSuspect(bytes, 0);
    if (suspect < bytes.length && mayHaveLostHalf(text, bytes, suspect)) {
      text(Json.toText(text));
      return;
    }
    quote();
    escaped(bytes, suspect, depth + 1);
    quote();
  }

  /**
   * Encoding puts a question mark for half of a surrogate pair, which JSON can keep as an escape.
   */
  private static boolean mayHaveLostHalf(String text, byte[] bytes, int firstSuspect) {
    for (int at = firstSuspect; at < bytes.length; at = nextSuspect(bytes, at + 1)) {
      if (bytes[at] == '?') {
        return text.chars().anyMatch(unit -> Character.isSurrogate((char) unit));
      }
    }
    return false;
  }

  private void escaped(byte[] bytes, int firstSuspect, int times) {
    int copied = 0;
    for (int at = firstSuspect; at < bytes.length; at = nextSuspect(bytes, at + 1)) {
      if (bytes[at] != '?') {
        plain(bytes, copied, at - copied);
        byte[] escape = ESCAPES[bytes[at]][times];
        plain(escape, 0, escape.length);
        copied = at + 1;
      }
    }
    plain(bytes, copied, bytes.length - copied);
  }

  /** Finds a byte that needs an escape, or a question mark, by eight at a time. */
  private static int nextSuspect(byte[] bytes, int from) {
    ByteBuffer words = ByteBuffer.wrap(bytes);
    int at = from;
    while (at + Long.BYTES <= bytes.length && !hasSuspect(words.getLong(at))) {
      at += Long.BYTES;
    }
    for (; at < bytes.length; at++) {
      byte next = bytes[at];
      if ((next >= 0 && next < ' ') || next == '"' || next == '\\' || next == '?') {
        break;
      }
    }
    return at;
  }

  private static boolean hasSuspect(long word) {
    long control = below(word, ' ');
    return (control
            | below(word ^ (ONES * '"'), 1)
            | below(word ^ (ONES * '\\'), 1)
            | below(word ^ (ONES * '?'), 1))
        != 0;
  }

  /** Is not zero if one of the eight bytes is less than a bound. */
  private static long below(long word, int bound) {
    return (word - ONES * bound) & ~word & HIGH_BITS;
  }

  public void flush() {
    send(buffer, 0, size);
    size = 0;
  }

  private void send(byte[] bytes, int from, int length) {
    try {
      target.write(bytes, from, length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
