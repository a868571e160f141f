/** Walks a tool over its real data, to find the paging faults that no single call can show. */
@NullMarked
package dev.pagewright.engine.internal.tool.check;

import org.jspecify.annotations.NullMarked;
