/** The steps of a plan that a SQL database takes, whichever API reaches it. */
@NullMarked
package dev.pagewright.sql.internal.relation;

import org.jspecify.annotations.NullMarked;
