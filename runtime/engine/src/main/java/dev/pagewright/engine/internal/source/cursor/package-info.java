/** Places in a result, and the sealed cursors that carry them from call to call. */
@NullMarked
package dev.pagewright.engine.internal.source.cursor;

import org.jspecify.annotations.NullMarked;
