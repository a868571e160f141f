/** Whether the application's own code stands between a column and the value of its field. */
@NullMarked
package dev.pagewright.sql.internal.bytecode;

import org.jspecify.annotations.NullMarked;
