/** Runs a plan: each step in the store if it takes it, and otherwise in the server. */
@NullMarked
package dev.pagewright.query.internal.run;

import org.jspecify.annotations.NullMarked;
