/** Columns, the rows that steps pass on, and what a step needs of its call. */
@NullMarked
package dev.pagewright.query.internal.row;

import org.jspecify.annotations.NullMarked;
