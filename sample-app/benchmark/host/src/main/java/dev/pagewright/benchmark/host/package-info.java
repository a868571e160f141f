/** A Spring Boot application that has the starter beside an endpoint of its own. */
@NullMarked
package dev.pagewright.benchmark.host;

import org.jspecify.annotations.NullMarked;
