/** Reads a call's arguments: strict in meaning, tolerant in spelling, with every fault named. */
@NullMarked
package dev.pagewright.runtime.argument;

import org.jspecify.annotations.NullMarked;
