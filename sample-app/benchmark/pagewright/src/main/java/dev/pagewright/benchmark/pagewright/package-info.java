/** The server that Pagewright generates. */
@NullMarked
package dev.pagewright.benchmark.pagewright;

import org.jspecify.annotations.NullMarked;
