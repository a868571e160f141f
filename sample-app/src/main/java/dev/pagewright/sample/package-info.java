/**
 * A small billing application. Its three repositories are ordinary Jdbi code, and one annotation on
 * each makes them MCP tools. Start reading at {@link dev.pagewright.sample.InvoiceRepository}.
 */
@NullMarked
package dev.pagewright.sample;

import org.jspecify.annotations.NullMarked;
