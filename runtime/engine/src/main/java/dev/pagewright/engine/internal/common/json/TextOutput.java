package dev.pagewright.engine.internal.common.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Writes text or JSON in UTF-8: as it is, or already escaped as the content of a JSON string. MCP
 * carries each answer in such a string, and escaping a whole page afterwards would cost as much as
 * writing it.
 */
public final class TextOutput {
  private static final int ASCII = 128;

  /** For each ASCII character that needs it: as it is, escaped once, and escaped twice. */
  private static final byte[][][] ESCAPES = new byte[ASCII][][];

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
    encode(text, false);
  }

  /** Writes a JSON string, just as Jackson would. */
  public void string(String text) {
    quote();
    encode(text, true);
    quote();
  }

  /** Copies each run of plain characters in one step, and makes no array on the way. */
  @SuppressWarnings("deprecation") // It takes the low byte of each, which for ASCII is all.
  private void encode(String text, boolean isJson) {
    int at = 0;
    while (at < text.length()) {
      int end = endOfPlain(text, at, Math.min(text.length(), at + buffer.length));
      if (end - at > buffer.length - size) {
        flush();
      }
      text.getBytes(at, end, buffer, size);
      size += end - at;
      at = end < text.length() ? end + encodeOne(text.codePointAt(end), isJson) : end;
    }
  }

  private static int endOfPlain(String text, int from, int to) {
    int at = from;
    for (; at < to; at++) {
      char next = text.charAt(at);
      if (next >= ASCII || ESCAPES[next] != null) {
        break;
      }
    }
    return at;
  }

  /** Returns how many chars the code point has. */
  private int encodeOne(int code, boolean isJson) {
    if (code < ASCII && ESCAPES[code] != null) {
      byte[] escape = ESCAPES[code][isJson ? depth + 1 : depth];
      plain(escape, 0, escape.length);
    } else if (code < ASCII) {
      plain((char) code);
    } else if (Character.getType(code) == Character.SURROGATE) {
      text(isJson ? String.format("\\u%04X", code) : "?");
    } else {
      int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
      plain((char) ((0xFF80 >> following) | (code >> (6 * following))));
      for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
        plain((char) (0x80 | ((code >> shift) & 0x3F)));
      }
    }
    return Character.charCount(code);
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
