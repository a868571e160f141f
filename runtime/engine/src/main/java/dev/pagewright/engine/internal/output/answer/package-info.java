/**
 * The text of pages and aggregates: facts for the envelope, and rows as JSON, a table or bullets.
 */
@NullMarked
package dev.pagewright.engine.internal.output.answer;

import org.jspecify.annotations.NullMarked;
