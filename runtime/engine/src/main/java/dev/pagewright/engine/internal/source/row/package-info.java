/** Gets values out of rows through their generated writers: as JSON, or one field at a time. */
@NullMarked
package dev.pagewright.engine.internal.source.row;

import org.jspecify.annotations.NullMarked;
