/** The tools that a client sees, made from generated ones, and the running of a call. */
@NullMarked
package dev.pagewright.engine.internal.tool.call;

import org.jspecify.annotations.NullMarked;
