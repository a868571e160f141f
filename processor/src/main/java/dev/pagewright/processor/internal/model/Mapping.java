package dev.pagewright.processor.internal.model;

/**
 * How JPA maps an association that can be followed by ids alone.
 *
 * @param mappedBy the other entity's property that owns it, or "" if this one does
 */
public record Mapping(boolean isToOne, String mappedBy) {}
