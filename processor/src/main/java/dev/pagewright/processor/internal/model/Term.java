package dev.pagewright.processor.internal.model;

/** A {@code @Define}. */
public record Term(String name, String expression, String description, Origin origin) {}
