/** Text as people type it: names, dates and times, and the refusal that says what to write. */
@NullMarked
package dev.pagewright.query.internal.text;

import org.jspecify.annotations.NullMarked;
