/**
 * JSON as plain maps and lists, on jackson-core alone: no number is rounded, no mapper is built.
 */
@NullMarked
package dev.pagewright.engine.internal.common.json;

import org.jspecify.annotations.NullMarked;
