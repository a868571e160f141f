/**
 * What generated code is written against. Applications have no need of it. It changes with any
 * release, so generated code runs only on the runtime of its own version.
 */
@NullMarked
package dev.pagewright.runtime.spi;

import org.jspecify.annotations.NullMarked;
