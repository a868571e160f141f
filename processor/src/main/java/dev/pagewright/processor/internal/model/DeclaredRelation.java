package dev.pagewright.processor.internal.model;

import java.util.List;

/** A {@code @Relation} as it was written. */
public record DeclaredRelation(
    String name,
    String tool,
    List<String> from,
    List<String> to,
    boolean unique,
    String description,
    Origin origin) {}
