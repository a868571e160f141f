package dev.pagewright.processor.internal.schema;

import java.util.Locale;

/** The members of a page before its rows, in the order of its envelope and of its schema. */
public enum PageMember {
  TOTAL("integer"),
  TOTAL_AT_LEAST("integer"),
  COUNT("integer"),
  OFFSET("integer"),
  SNAPSHOT("boolean"),
  READS("integer"),
  HAS_MORE("boolean"),
  NEXT_OFFSET("integer"),
  NEXT_CURSOR("string"),
  HINT("string"),
  WARNINGS("array");

  /** The last member of every answer that has its rows in it. */
  public static final String ROWS = "items";

  private final String type;

  PageMember(String type) {
    this.type = type;
  }

  public String wireName() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean isOnPages(boolean byOffset) {
    return byOffset ? this != NEXT_CURSOR : this != OFFSET && this != NEXT_OFFSET;
  }

  Json schema() {
    return type.equals("array") ? Json.arrayOf(Json.ofType("string")) : Json.ofType(type);
  }
}
