/**
 * The type check: reads parsed text as expressions over the exposed fields, or says what to write.
 */
@NullMarked
package dev.pagewright.query.internal.language;

import org.jspecify.annotations.NullMarked;
