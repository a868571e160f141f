package dev.pagewright.processor.internal.model;

/** A part of an {@code itemFormat}: markup, or a field under its name on the wire. */
public record BulletPart(String text, boolean isField) {}
