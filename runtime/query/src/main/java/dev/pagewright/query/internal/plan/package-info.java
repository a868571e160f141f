/** The plan, a tree of steps, and how a call's text is read into one. */
@NullMarked
package dev.pagewright.query.internal.plan;

import org.jspecify.annotations.NullMarked;
