/**
 * Turns each shape of repository method into one thing: {@link dev.pagewright.runtime.paging.Rows},
 * which pages, aggregates and exports all read.
 */
@NullMarked
package dev.pagewright.runtime.paging;

import org.jspecify.annotations.NullMarked;
