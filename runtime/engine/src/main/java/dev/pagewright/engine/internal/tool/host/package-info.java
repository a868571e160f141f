/** A built server: what owns its threads and files, and how a host calls its tools. */
@NullMarked
package dev.pagewright.engine.internal.tool.host;

import org.jspecify.annotations.NullMarked;
