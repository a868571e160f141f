package dev.pagewright.databases;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** A row of {@link RandomRows}, with a field that callers must never reach. */
record Reading(
    long id,
    String word,
    String note,
    State state,
    Boolean flag,
    Long n,
    BigDecimal d,
    Double ratio,
    LocalDate born,
    LocalDate due,
    Instant seenAt,
    LocalDateTime localAt,
    @JsonIgnore String secret) {
  enum State {
    OPEN,
    PAID,
    DRAFT
  }
}
