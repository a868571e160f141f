/** Parses SQL expressions into trees, without knowing any field or type. */
@NullMarked
package dev.pagewright.query.internal.syntax;

import org.jspecify.annotations.NullMarked;
