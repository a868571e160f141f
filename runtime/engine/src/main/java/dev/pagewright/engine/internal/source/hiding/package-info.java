/** What the application hides or masks, as its loaded classes and its mappers say. */
@NullMarked
package dev.pagewright.engine.internal.source.hiding;

import org.jspecify.annotations.NullMarked;
