/**
 * What aggregates and exports share: one guarded pass over every row, narrowed by {@code where}.
 */
@NullMarked
package dev.pagewright.runtime.scan;

import org.jspecify.annotations.NullMarked;
