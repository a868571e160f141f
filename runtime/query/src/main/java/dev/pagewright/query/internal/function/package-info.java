/** The functions of the language, one class each, and the memory that aggregates may take. */
@NullMarked
package dev.pagewright.query.internal.function;

import org.jspecify.annotations.NullMarked;
