/** The rows, and the one query over them that every server uses. */
@NullMarked
package dev.pagewright.benchmark.rows;

import org.jspecify.annotations.NullMarked;
