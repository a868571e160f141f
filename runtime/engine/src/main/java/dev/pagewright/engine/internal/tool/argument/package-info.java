/** Reads a call's arguments: strict in meaning, tolerant in spelling, with every fault named. */
@NullMarked
package dev.pagewright.engine.internal.tool.argument;

import org.jspecify.annotations.NullMarked;
