/** Holds what calls keep in memory to a share of the heap. */
@NullMarked
package dev.pagewright.engine.internal.common.memory;

import org.jspecify.annotations.NullMarked;
