/** The text of pages and aggregates: an envelope, and rows as JSON, a Markdown table or bullets. */
@NullMarked
package dev.pagewright.engine.internal.output.answer;

import org.jspecify.annotations.NullMarked;
