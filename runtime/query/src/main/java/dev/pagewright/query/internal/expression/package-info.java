/** Typed expressions: what the language is read into, and what evaluators and sources walk. */
@NullMarked
package dev.pagewright.query.internal.expression;

import org.jspecify.annotations.NullMarked;
