package dev.pagewright.engine.internal.common.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.runtime.internal.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Refuses text from the operating system that the JVM could not decode. It puts U+FFFD for such
 * bytes without a word, and a filter with that in it would match nothing.
 */
public final class Decoding {
  private static final char REPLACEMENT = '\ufffd';

  private Decoding() {}

  public static void requireArgument(String text) {
    if (isDamaged(text, "cmdline")) {
      throw failure("The argument \"" + text.replace(REPLACEMENT, '?') + '"');
    }
  }

  /** The error leaves out the text, which may be a secret. */
  static void requireVariable(String name, String text) {
    if (isDamaged(text, "environ")) {
      throw failure(name);
    }
  }

  private static boolean isDamaged(String text, String procFile) {
    if (text.indexOf(REPLACEMENT) < 0) {
      return false;
    }
    // Someone may have typed U+FFFD itself. Linux has the bytes that tell.
    try {
      String given = Files.readString(Path.of("/proc/self", procFile), ISO_8859_1);
      return !given.contains(new String(text.getBytes(UTF_8), ISO_8859_1) + '\0');
    } catch (IOException e) {
      return true;
    }
  }

  private static SetupException failure(String what) {
    return new SetupException(
        what
            + " has bytes that Java could not decode; the locale's encoding is "
            + System.getProperty("native.encoding")
            + ". Write it in UTF-8, and run with a UTF-8 locale, such as LC_ALL=C.UTF-8.");
  }
}
