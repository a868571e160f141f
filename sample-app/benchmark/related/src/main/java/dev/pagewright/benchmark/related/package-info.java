/** Tools with relations. The database tests compile these sources too. */
@NullMarked
package dev.pagewright.benchmark.related;

import org.jspecify.annotations.NullMarked;
