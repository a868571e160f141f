/** The text of answers: the page envelope, and rows as JSON, a Markdown table or bullets. */
@NullMarked
package dev.pagewright.runtime.render;

import org.jspecify.annotations.NullMarked;
