/**
 * The sources: each shape of repository method as rows that are complete or an error, and the
 * cursors that continue them.
 */
@NullMarked
package dev.pagewright.engine.internal.source.method;

import org.jspecify.annotations.NullMarked;
