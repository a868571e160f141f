/** Turns expressions into evaluators, once for each call. */
@NullMarked
package dev.pagewright.query.internal.evaluate;

import org.jspecify.annotations.NullMarked;
