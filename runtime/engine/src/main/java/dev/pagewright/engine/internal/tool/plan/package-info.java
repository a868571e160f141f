/** Reads a call's arguments into a plan, and runs that within the call. */
@NullMarked
package dev.pagewright.engine.internal.tool.plan;

import org.jspecify.annotations.NullMarked;
