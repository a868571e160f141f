package dev.pagewright.query.internal.syntax;

/**
 * One word, value or sign.
 *
 * @param text without its quotes; for {@code FAULT}, what is wrong
 * @param start the index of its first character
 */
record Token(Kind kind, String text, int start) {
  enum Kind {
    WORD,
    BACKTICKS,
    SINGLE_QUOTES,
    DOUBLE_QUOTES,
    NUMBER,
    MOMENT,
    SIGN,
    FAULT,
    END
  }

  /** Returns whether it is this keyword, in any letter case, or this sign. */
  boolean is(String spelling) {
    return (kind == Kind.WORD || kind == Kind.SIGN) && text.equalsIgnoreCase(spelling);
  }

  boolean isText() {
    return kind == Kind.SINGLE_QUOTES || kind == Kind.DOUBLE_QUOTES;
  }
}
