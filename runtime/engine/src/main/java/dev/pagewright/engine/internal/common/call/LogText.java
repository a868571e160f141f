package dev.pagewright.engine.internal.common.call;

import java.util.HexFormat;
import java.util.IdentityHashMap;

/** Keeps text on its line of the log. A driver's message may quote a caller's value or a row's. */
final class LogText {
  private LogText() {}

  /** Spells out each character that could break, colour or reorder a line. */
  static String escape(String text) {
    if (text.chars().noneMatch(LogText::isUnsafe)) {
      return text;
    }
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == '\n') {
        escaped.append("\\n");
      } else if (isUnsafe(next)) {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(next));
      } else {
        escaped.append(next);
      }
    }
    return escaped.toString();
  }

  private static boolean isUnsafe(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }

  /** Returns the failure itself, unless it or one that it holds has a message to escape. */
  static Throwable escape(Throwable failure) {
    IdentityHashMap<Throwable, Escaped> copies = new IdentityHashMap<>();
    Escaped copy = copy(failure, copies);
    boolean isSafe =
        copies.keySet().stream()
            // The JDK prints toString(), and Logback the message.
            .allMatch(each -> (each + each.getMessage()).chars().noneMatch(LogText::isUnsafe));
    return isSafe ? failure : copy;
  }

  private static Escaped copy(Throwable failure, IdentityHashMap<Throwable, Escaped> copies) {
    Escaped copy = new Escaped(escape(failure.toString()));
    copies.put(failure, copy);
    copy.setStackTrace(failure.getStackTrace());
    Throwable cause = failure.getCause();
    if (cause != null && !copies.containsKey(cause)) {
      copy.initCause(copy(cause, copies));
    }
    for (Throwable suppressed : failure.getSuppressed()) {
      if (!copies.containsKey(suppressed)) {
        copy.addSuppressed(copy(suppressed, copies));
      }
    }
    return copy;
  }

  /** Prints as the failure that it stands for, whose class is the start of its message. */
  @SuppressWarnings("OverrideThrowableToString")
  private static final class Escaped extends Exception {
    private static final long serialVersionUID = 1;

    Escaped(String heading) {
      super(heading);
    }

    @Override
    public String toString() {
      return String.valueOf(getMessage());
    }
  }
}
