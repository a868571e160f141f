/** The options of a server, each of which can come from code, the environment or a flag. */
@NullMarked
package dev.pagewright.engine.internal.common.config;

import org.jspecify.annotations.NullMarked;
