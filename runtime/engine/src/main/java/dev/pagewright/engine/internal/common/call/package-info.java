/**
 * The life of one call: who makes it, its deadline, cancellation, progress, warnings and answer.
 */
@NullMarked
package dev.pagewright.engine.internal.common.call;

import org.jspecify.annotations.NullMarked;
