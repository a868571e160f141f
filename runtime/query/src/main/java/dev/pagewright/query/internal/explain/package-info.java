/** Holds a call to the rows that it scans: near misses, empty fields, and why none matches. */
@NullMarked
package dev.pagewright.query.internal.explain;

import org.jspecify.annotations.NullMarked;
