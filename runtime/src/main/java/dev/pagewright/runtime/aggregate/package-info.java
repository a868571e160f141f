/** Exact figures over every row: groups, their measures, and the table of results. */
@NullMarked
package dev.pagewright.runtime.aggregate;

import org.jspecify.annotations.NullMarked;
