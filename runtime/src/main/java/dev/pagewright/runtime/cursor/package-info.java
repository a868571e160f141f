/** Cursors: a position, sealed so that a caller can neither read nor change nor move it. */
@NullMarked
package dev.pagewright.runtime.cursor;

import org.jspecify.annotations.NullMarked;
