/** Who may read which tool. */
@NullMarked
package dev.pagewright.engine.internal.tool.access;

import org.jspecify.annotations.NullMarked;
