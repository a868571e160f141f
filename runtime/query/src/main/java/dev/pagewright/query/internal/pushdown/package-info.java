/** Steps in the few terms that a database has, and the merging of its groups. */
@NullMarked
package dev.pagewright.query.internal.pushdown;

import org.jspecify.annotations.NullMarked;
