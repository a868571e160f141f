package dev.pagewright.sql.internal.store;

import java.util.function.BooleanSupplier;

/**
 * The column of a field, and the field's Java type. Both come from the compiler.
 *
 * @param isLink whether it is hidden, and only there for a relation to be matched on
 * @param isUnchanged tells whether no code of the application stands between column and value
 */
public record FieldColumn(
    String name, Class<?> type, boolean isLink, BooleanSupplier isUnchanged) {}
