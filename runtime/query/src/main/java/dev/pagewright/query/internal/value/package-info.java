/** The cells that expressions compute with: their order, equality and text. */
@NullMarked
package dev.pagewright.query.internal.value;

import org.jspecify.annotations.NullMarked;
