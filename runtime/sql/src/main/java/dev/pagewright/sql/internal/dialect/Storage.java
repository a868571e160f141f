package dev.pagewright.sql.internal.dialect;

/** How a database holds a value, as far as that decides what it can do exactly. */
public enum Storage {
  BOOLEAN,
  INTEGER,
  DECIMAL,
  /** It is compared and sorted exactly, but not computed with. */
  DOUBLE,
  TEXT,
  DATE,
  /** A date and a time without a zone. It is an instant only in a {@link StoredZone}. */
  LOCAL_TIMESTAMP,
  INSTANT,
  OTHER;

  public boolean isNumber() {
    return this == INTEGER || this == DECIMAL;
  }
}
