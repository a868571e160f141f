/** The contract of a store: rows that take over the steps of a plan, one at a time. */
@NullMarked
package dev.pagewright.query.internal.store;

import org.jspecify.annotations.NullMarked;
