/** Complete results: the formats they are written in, and the folder that keeps their files. */
@NullMarked
package dev.pagewright.engine.internal.output.file;

import org.jspecify.annotations.NullMarked;
