package dev.pagewright.sql.internal.dialect;

import java.time.Instant;

/** A time to compare with a column that has no zone, as the instant that it would be in UTC. */
public record UtcTime(Instant instant) {}
