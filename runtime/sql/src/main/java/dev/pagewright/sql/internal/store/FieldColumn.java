package dev.pagewright.sql.internal.store;

import java.util.function.BooleanSupplier;

/**
 * The column of a field, and the field's Java type. Both come from the compiler.
 *
 * @param isUnchanged tells whether no code of the application stands between column and value
 */
public record FieldColumn(String name, Class<?> type, BooleanSupplier isUnchanged) {}
