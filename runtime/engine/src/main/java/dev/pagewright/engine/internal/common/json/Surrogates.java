package dev.pagewright.engine.internal.common.json;

import java.util.HexFormat;

/**
 * Mends half an emoji, as a text that was cut to length may end in. JSON's grammar allows its
 * escape, but strict parsers, such as that of the Python client, refuse the whole message for it.
 */
public final class Surrogates {
  private static final int ESCAPE_BYTES = 6;
  private static final String REPLACEMENT = "\\uFFFD";

  private Surrogates() {}

  /** Puts U+FFFD for each unpaired surrogate in well-formed JSON, which keeps its size. */
  public static Utf8Buffer replaceUnpaired(Utf8Buffer json) {
    int at = 0;
    while (at < json.size()) {
      if (json.byteAt(at) != '\\') {
        at++;
        continue;
      }
      char unit = escapedAt(json, at);
      if (!Character.isSurrogate(unit)) {
        at += 2;
      } else if (Character.isSurrogatePair(unit, escapedAt(json, at + ESCAPE_BYTES))) {
        at += 2 * ESCAPE_BYTES;
      } else {
        for (int i = 0; i < ESCAPE_BYTES; i++) {
          json.set(at++, REPLACEMENT.charAt(i));
        }
      }
    }
    return json;
  }

  /** Returns the character of the hexadecimal escape that starts here, or 0 if none does. */
  private static char escapedAt(Utf8Buffer json, int at) {
    if (at + ESCAPE_BYTES > json.size() || json.byteAt(at) != '\\' || json.byteAt(at + 1) != 'u') {
      return 0;
    }
    int unit = 0;
    for (int digit = at + 2; digit < at + ESCAPE_BYTES; digit++) {
      unit = unit * 16 + HexFormat.fromHexDigit(json.byteAt(digit));
    }
    return (char) unit;
  }
}
