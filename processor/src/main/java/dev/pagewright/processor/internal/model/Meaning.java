package dev.pagewright.processor.internal.model;

import dev.pagewright.annotations.Describe;

/** A {@code @Describe}. An empty name or text is one that it does not give. */
public record Meaning(
    String field, String filter, String text, Describe.Type type, Origin origin) {}
