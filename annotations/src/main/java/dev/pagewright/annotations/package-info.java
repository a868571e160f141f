/**
 * What a developer writes: {@link dev.pagewright.annotations.PaginatedTool} on a method, {@link
 * dev.pagewright.annotations.ToolServer} on a class, and annotations that describe parameters.
 */
@NullMarked
package dev.pagewright.annotations;

import org.jspecify.annotations.NullMarked;
